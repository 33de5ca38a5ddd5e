import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { DEFAULT_PAGE_LIMIT, LONGEST_TEXT } from '@/lib/core/list-watch/limits';
import type { ListPage } from '@/lib/extract/lists/paging/api';
import { askLists } from '@/lib/tracking/lists/client';
import { glimpseOf } from '@/lib/tracking/lists/sighting';
import { Button } from '../Button';
import { saveThenRequest } from '../save-then-request';
import { submitting } from '../submitting';
import { useAction } from '../use-action';
import { parsePageLimit } from './wording';

interface WatchListFormProps {
  page: ListPage;
  name: string;
  hasPages: boolean;
  isPrivate: boolean;
}

export function WatchListForm({ page, name, hasPages, isPrivate }: WatchListFormProps): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const [watch, busy] = useAction(async (typed: string) => {
    const pageLimit = hasPages ? parsePageLimit(typed) : DEFAULT_PAGE_LIMIT;
    setProblem(typeof pageLimit === 'string' ? pageLimit : null);
    if (typeof pageLimit === 'string') return;
    const { url, mark } = page;
    const list = { url, mark, name: name.slice(0, LONGEST_TEXT), pageLimit, glimpse: glimpseOf(page), isPrivate };
    await saveThenRequest(askLists('watchList', list), [url]);
  });
  return (
    <form class="row wrap" onSubmit={submitting((field) => watch(field('pages')))}>
      <Button type="submit" class="grow" variant="primary" icon="bell" busy={busy}>
        {t('listWatchStart')}
      </Button>
      {hasPages && (
        <label class="row muted small">
          {t('listWatchPages')}
          <input
            class="page-limit"
            name="pages"
            inputMode="numeric"
            autocomplete="off"
            aria-invalid={problem !== null}
            defaultValue={String(DEFAULT_PAGE_LIMIT)}
          />
        </label>
      )}
      <p class="field-error list-problem" role="alert" hidden={!problem}>
        {problem}
      </p>
    </form>
  );
}
