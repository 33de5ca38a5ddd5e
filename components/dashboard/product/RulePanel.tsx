import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/components/shared/Button';
import { targetChoices } from '@/components/shared/comparison/target-choices';
import { showToast } from '@/components/shared/Toast';
import { describeRule } from '@/components/shared/wording/rule';
import { t } from '@/lib/browser/strings';
import { priceOf } from '@/lib/comparison/prices';
import { alertOf, hasOwnRule } from '@/lib/comparison/product';
import { askWatching } from '@/lib/tracking/client';
import { Dialog } from '../Dialog';
import { Panel } from '../Panel';
import { type ChosenAlert, setProductRule } from '../product-actions';
import { RuleForm } from './RuleForm';
import type { Shown } from './shown';

/** A rule for one offer of a product that is watched at several shops. */
function OwnRule({ watch }: Pick<Shown, 'watch'>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const price = priceOf(watch);
  const save = async ({ rule }: ChosenAlert): Promise<void> => {
    const { alreadyMet } = await askWatching('setRule', { ids: [watch.id], rule });
    setOpen(false);
    showToast(t(alreadyMet ? 'ruleAlreadyMet' : 'ruleSaved'));
  };
  return (
    <div class="product-facts small">
      {hasOwnRule(watch) && <p>{t('ruleOwn', watch.shop, describeRule(watch.rule))}</p>}
      <Button small variant="link" onClick={() => setOpen(true)}>
        {t(hasOwnRule(watch) ? 'ruleOwnChange' : 'ruleOwnAdd')}
      </Button>
      {isOpen && (
        <Dialog title={t('ruleOwnTitle', watch.shop)} onClose={() => setOpen(false)}>
          <RuleForm
            saved={{ rule: hasOwnRule(watch) ? watch.rule : { kind: 'default' }, basis: 'price' }}
            choices={[{ basis: 'price', currency: price?.currency ?? null, price }]}
            defaultLabel={t('ruleOwnNone')}
            onSave={save}
          />
        </Dialog>
      )}
    </div>
  );
}

export function RulePanel({ watch, product, terms, now }: Shown): JSX.Element {
  const isShared = product.length > 1;
  return (
    <Panel title={t('ruleTitle')} intro={isShared ? t('ruleShared', product.length) : undefined}>
      <RuleForm
        saved={alertOf(product)}
        choices={targetChoices(product, terms, now)}
        defaultLabel={describeRule({ kind: 'default' }, watch.period)}
        onSave={(alert) => setProductRule(product, alert)}
      />
      {isShared && <OwnRule watch={watch} />}
    </Panel>
  );
}
