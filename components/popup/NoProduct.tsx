import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '@/components/shared/Icon';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { Refusal } from '@/lib/core/reading';
import { WatchList } from './WatchList';

type Reason = 'other' | 'loading' | 'blocked' | 'unreadable' | Refusal['reason'];

const MESSAGES: Record<Reason, { icon: IconName; title: MessageKey; advice: MessageKey }> = {
  other: { icon: 'search', title: 'popupNoProduct', advice: 'popupNoProductAdvice' },
  loading: { icon: 'clock', title: 'popupStillLoading', advice: 'popupStillLoadingAdvice' },
  blocked: { icon: 'lock', title: 'popupBlocked', advice: 'popupBlockedAdvice' },
  unreadable: { icon: 'blocked', title: 'popupUnreadable', advice: 'popupUnreadableAdvice' },
  'too-large': { icon: 'warning', title: 'popupTooLarge', advice: 'popupRefusedAdvice' },
  'too-deep': { icon: 'warning', title: 'popupTooDeep', advice: 'popupRefusedAdvice' },
};

interface NoProductProps {
  reason: Reason;
  url?: string;
  /** Links to what else can be done with the page. */
  children?: ComponentChildren;
}

/** Says why there is no price to show, and shows the watch list instead. */
export function NoProduct({ reason, url, children }: NoProductProps): JSX.Element {
  const { icon, title, advice } = MESSAGES[reason];
  return (
    <>
      <header class="no-product">
        <Icon name={icon} size={18} />
        <div>
          <h1>{t(title)}</h1>
          <p class="muted">{t(advice)}</p>
          <div class="row wrap">{children}</div>
        </div>
      </header>
      <WatchList url={url} />
    </>
  );
}
