import './welcome.css';
import type { JSX } from 'preact';
import { Icon, type IconName } from '@/components/shared/Icon';
import { Notice } from '@/components/shared/Notice';
import { pageHref } from '@/components/shared/route';
import { type MessageKey, t } from '@/lib/browser/strings';
import { RestoreButton } from './backups/RestoreButton';
import { PageHeader } from './PageHeader';

/** Each string is a heading, and with "Detail" after it, the text below. */
const STEPS = [
  ['welcomePin', 'plus'],
  ['welcomeClick', 'pointer'],
  ['welcomeWatch', 'bell'],
] as const satisfies [MessageKey, IconName][];

export function WelcomeView(): JSX.Element {
  return (
    <div class="page page-narrow welcome">
      <header class="welcome-header">
        <img src="/icon.svg" alt="" width={64} height={64} />
        <PageHeader title={t('welcomeTitle')} />
        <p class="muted">{t('extensionDescription')}</p>
      </header>
      <ol class="plain-list welcome-steps">
        {STEPS.map(([key, icon], index) => (
          <li key={key} class="card stack">
            <span class="medallion tone-accent">
              <Icon name={icon} />
            </span>
            <h2>
              {index + 1}. {t(key)}
            </h2>
            <p class="muted">{t(`${key}Detail`)}</p>
          </li>
        ))}
      </ol>
      <Notice icon="clock" title={t('welcomeOpen')}>
        {t('welcomeOpenDetail')}
      </Notice>
      <Notice icon="lock" title={t('welcomeLocal')}>
        {t('welcomeLocalDetail')}
      </Notice>
      <div class="row wrap welcome-actions">
        <a class="button button-primary" href={pageHref('list')}>
          {t('welcomeToList')}
        </a>
        <RestoreButton />
        <a class="button" href={pageHref('data')}>
          {t('importAList')}
        </a>
      </div>
    </div>
  );
}
