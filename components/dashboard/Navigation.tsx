import type { JSX } from 'preact';
import { Icon, type IconName } from '@/components/shared/Icon';
import { type PageName, pageHref, type Route } from '@/components/shared/route';
import { useLive } from '@/components/shared/use-live';
import { type MessageKey, t } from '@/lib/browser/strings';
import { countUnseenAlerts } from '@/lib/storage/alerts';

/** Pages that are reached from the list, and have no link of their own here. */
const UNDER_LIST = { deleted: 'deletedTitle', shipping: 'navShipping' } as const;

type Section = Exclude<PageName, 'welcome' | keyof typeof UNDER_LIST>;

const SECTIONS: Record<Section, { title: MessageKey; icon: IconName }> = {
  list: { title: 'navList', icon: 'list' },
  baskets: { title: 'navBaskets', icon: 'basket' },
  alerts: { title: 'navAlerts', icon: 'bell' },
  activity: { title: 'navActivity', icon: 'activity' },
  data: { title: 'navData', icon: 'download' },
  model: { title: 'navModel', icon: 'sparkle' },
  settings: { title: 'navSettings', icon: 'settings' },
};

const isUnderList = (page: string): page is keyof typeof UNDER_LIST => page in UNDER_LIST;

export function pageTitle(page: Exclude<PageName, 'welcome'>): string {
  return t(isUnderList(page) ? UNDER_LIST[page] : SECTIONS[page].title);
}

function sectionOf(route: Route): PageName {
  if (route.page === 'basket') return 'baskets';
  return 'id' in route || isUnderList(route.page) ? 'list' : route.page;
}

export function Navigation({ route }: { route: Route }): JSX.Element {
  const { value: unseen = 0 } = useLive(countUnseenAlerts, []);
  const current = sectionOf(route);
  return (
    <header class="masthead">
      <a class="brand" href={pageHref('list')}>
        <img src="/icon.svg" alt="" width={26} height={26} />
        {t('extensionName')}
      </a>
      <nav>
        {(Object.keys(SECTIONS) as Section[]).map((section) => (
          <a
            key={section}
            title={pageTitle(section)}
            href={pageHref(section)}
            aria-current={section === current ? 'page' : undefined}
          >
            <Icon name={SECTIONS[section].icon} />
            <span class="nav-label">{pageTitle(section)}</span>
            {section === 'alerts' && unseen > 0 && (
              <span class="nav-count">
                {unseen}
                <span class="visually-hidden"> {t('alertsUnread')}</span>
              </span>
            )}
          </a>
        ))}
      </nav>
    </header>
  );
}
