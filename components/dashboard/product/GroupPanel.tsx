import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { LoadError } from '@/components/shared/LoadError';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { suggestFor } from '@/lib/comparison/suggestions';
import type { Product } from '@/lib/core/groups';
import { listProducts } from '@/lib/storage/groups';
import { Panel } from '../Panel';
import { dismiss, link } from '../product-actions';
import { Offers } from './Offers';
import { ProductChoices, ProductDialog } from './ProductDialog';
import type { Shown } from './shown';

const MOST_SUGGESTIONS = 5;

/** The product's offers at other shops, and the ways to add one. */
export function GroupPanel(shown: Shown): JSX.Element {
  const { watch, product } = shown;
  const { value: all = [], error } = useLive(() => listProducts(), []);
  const [isChoosing, setChoosing] = useState(false);
  const outsiders = useMemo(() => all.filter((other) => !other.some(({ id }) => id === watch.id)), [all]);
  const suggestions = useMemo(() => suggestFor(product, outsiders).slice(0, MOST_SUGGESTIONS), [product, outsiders]);
  const [join] = useAction(async (other: Product) => {
    await link([[product, other]]);
    setChoosing(false);
  });
  const [refuse] = useAction((other: Product) => dismiss([[product, other]]));
  const linking = {
    label: t('groupLink'),
    nameOf: (name: string, shop: string) => t('groupLinkOffer', name, shop),
    onChoose: join,
  };

  return (
    <Panel title={t('groupTitle')} intro={product.length > 1 ? undefined : t('groupAlone')}>
      {product.length > 1 && <Offers {...shown} />}
      {suggestions.length > 0 && (
        <>
          <h3>{t('groupSuggestions')}</h3>
          <ProductChoices products={suggestions} action={linking} onDismiss={refuse} />
        </>
      )}
      {outsiders.length > 0 && (
        <div>
          <Button small icon="link" onClick={() => setChoosing(true)}>
            {t('groupLinkAnother')}
          </Button>
        </div>
      )}
      {!!error && <LoadError error={error} />}
      {isChoosing && (
        <ProductDialog
          title={t('groupLinkAnother')}
          products={outsiders}
          action={linking}
          onClose={() => setChoosing(false)}
        />
      )}
    </Panel>
  );
}
