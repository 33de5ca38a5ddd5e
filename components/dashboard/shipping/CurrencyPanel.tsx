import type { JSX } from 'preact';
import { Button } from '@/components/shared/Button';
import { Field } from '@/components/shared/Field';
import { formatDate } from '@/components/shared/format';
import { Notice } from '@/components/shared/Notice';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { useLive } from '@/components/shared/use-live';
import { isSiteAllowed, requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import { ECB_RATES_URL } from '@/lib/comparison/rates';
import type { Terms } from '@/lib/core/terms';
import { rateFeed } from '@/lib/storage/comparison';
import { askWatching } from '@/lib/tracking/client';
import { Panel } from '../Panel';
import { usePermissions } from '../settings/use-permissions';
import { RateForm } from './RateForm';

function DailyRates({ dailyRates }: Terms): JSX.Element | null {
  const { value: feed } = useLive(rateFeed.get, []);
  const { value: isAllowed } = usePermissions(() => isSiteAllowed(ECB_RATES_URL), []);
  const [turn, isBusy] = useAction(async (isOn: boolean) => {
    if (isOn && !(await requestSites([ECB_RATES_URL]))) return showToast(t('ratesDeclined'));
    await askWatching('setRateFeed', isOn);
  });
  if (!feed) return null;
  const isOn = feed.isOn && isAllowed === true;
  const retry = (
    <Button small onClick={() => turn(true)}>
      {t('uiTryAgain')}
    </Button>
  );
  return (
    <>
      <div class="row wrap spread">
        <p class="muted small grow rates-consent" role="status">
          {!isOn
            ? t('ratesConsent')
            : dailyRates
              ? t('ratesOfDay', formatDate(dailyRates.at))
              : !feed.hasFailed && t('uiLoading')}
        </p>
        <Button busy={isBusy} onClick={() => turn(!isOn)}>
          {t(isOn ? 'ratesStop' : 'ratesStart')}
        </Button>
      </div>
      {isOn && feed.hasFailed && (
        <Notice tone="warn" actions={retry}>
          {t('ratesFailed')}
        </Notice>
      )}
    </>
  );
}

/** `currencies` are those of the watched prices. */
export function CurrencyPanel({ terms, currencies }: { terms: Terms; currencies: string[] }): JSX.Element {
  const home = terms.homeCurrency;
  const [choose] = useAction((code: string) => askWatching('saveTerms', { homeCurrency: code || null }));
  const names = new Intl.DisplayNames(t('uiLanguage'), { type: 'currency' });
  const codes = [...new Set([...currencies, ...Intl.supportedValuesOf('currency')])];
  return (
    <Panel title={t('ratesTitle')} intro={t('ratesIntro')}>
      <Field label={t('ratesHome')}>
        <select value={home ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">{t('ratesNoHome')}</option>
          {codes.map((code) => (
            <option key={code} value={code}>
              {code} · {names.of(code)}
            </option>
          ))}
        </select>
      </Field>
      <DailyRates {...terms} />
      {home &&
        currencies
          .filter((code) => code !== home)
          .map((code) => <RateForm key={code + home} from={code} to={home} terms={terms} />)}
    </Panel>
  );
}
