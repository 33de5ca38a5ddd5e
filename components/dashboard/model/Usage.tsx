import type { JSX } from 'preact';
import { formatSource } from '@/components/shared/format';
import { Stats } from '@/components/shared/Stats';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { Activity } from '@/lib/core/activity';
import { formatPercent } from '@/lib/core/money/change';
import type { Counts } from '@/lib/storage/usage';

interface UsageProps {
  activity: Activity[];
  today: Counts;
  month: Counts;
  cap: number;
}

/** How many readings each path served, the commonest first. */
function countByPath(activity: Activity[]): [path: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { source } of activity) {
    if (source) counts.set(formatSource(source), (counts.get(formatSource(source)) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function Usage({ activity, today, month, cap }: UsageProps): JSX.Element {
  const paths = countByPath(activity);
  const readings = paths.reduce((total, [, count]) => total + count, 0);
  const figures = {
    usageToday: t('usageOutOf', today.calls.toLocaleString(), cap.toLocaleString()),
    usageCalls: month.calls.toLocaleString(),
    usageInputTokens: month.inputTokens.toLocaleString(),
    usageOutputTokens: month.outputTokens.toLocaleString(),
    usageSaved: month.saved.toLocaleString(),
  };

  return (
    <>
      <Stats figures={Object.entries(figures).map(([key, value]) => [t(key as MessageKey), value])} />
      <p class="muted small">{t('usageNote')}</p>
      {readings === 0 ? (
        <p class="muted">{t('usageEmpty')}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th scope="col">{t('usagePath')}</th>
              <th scope="col" class="numeric">
                {t('usageReadings')}
              </th>
              <th scope="col">{t('usageShare')}</th>
            </tr>
          </thead>
          <tbody>
            {paths.map(([path, count]) => (
              <tr key={path}>
                <td>{path}</td>
                <td class="numeric">{count.toLocaleString()}</td>
                <td class="model-share">
                  <span style={{ width: `${(55 * count) / readings}%` }} />
                  {formatPercent(count / readings)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
