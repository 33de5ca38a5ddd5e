import './list-watch.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { requestSites } from '@/lib/browser/sites';
import { t } from '@/lib/browser/strings';
import { MAX_PAGES, MAX_ROWS } from '@/lib/core/list-watch/limits';
import { shopOf } from '@/lib/core/offer';
import { Button } from '../Button';
import { EmptyState } from '../EmptyState';
import { Field } from '../Field';
import { ListAddress } from '../lists/listed';
import { Pending } from '../Pending';
import { submitting } from '../submitting';
import { ShowsPictures } from '../Thumbnail';
import { useAction } from '../use-action';
import { useLoaded } from '../use-loaded';
import { AllPagesProgress, AllPagesResult } from './AllPagesResult';
import { type AllPagesJob, receiveAllPages } from './all-pages-handover';
import { useAllPages } from './use-all-pages';
import { parsePageLimit } from './wording';

function StartForm({ url, onStart }: { url: string; onStart(pageLimit: number): void }): JSX.Element {
  const [problem, setProblem] = useState<string | null>(null);
  const [start, busy] = useAction(async (typed: string) => {
    const pageLimit = parsePageLimit(typed);
    if (typeof pageLimit === 'string') setProblem(pageLimit);
    else if (await requestSites([url])) onStart(pageLimit);
    else setProblem(t('allPagesDeclined'));
  });
  return (
    <form class="card stack all-pages-card" onSubmit={submitting((field) => start(field('pages')))}>
      <h2>{t('allPagesExport')}</h2>
      <p class="muted">{t('allPagesIntro', MAX_ROWS.toLocaleString())}</p>
      <Field label={t('listWatchPages')} hint={t('listWatchPagesHint', MAX_PAGES)} error={problem}>
        <input
          class="page-limit"
          name="pages"
          inputMode="numeric"
          autocomplete="off"
          defaultValue={String(MAX_PAGES)}
        />
      </Field>
      <div>
        <Button type="submit" variant="primary" busy={busy}>
          {t('allPagesStart')}
        </Button>
      </div>
    </form>
  );
}

function Job({ name, request }: AllPagesJob): JSX.Element {
  const [state, start, cancel] = useAllPages();
  useEffect(() => {
    document.title = t('listTableTitle', name);
  }, [name]);
  const hasNothing = !state || (state.end !== null && state.pages.length === 0);
  return (
    <ShowsPictures.Provider value={!request.isPrivate}>
      <header>
        <h1 class="truncate">{name}</h1>
        <a href={request.url} target="_blank" rel="noreferrer">
          {shopOf(request.url)}
        </a>
      </header>
      {state &&
        (state.end ? (
          <ListAddress.Provider value={request.isPrivate ? null : request.url}>
            <AllPagesResult state={state} end={state.end} name={name} />
          </ListAddress.Provider>
        ) : (
          <AllPagesProgress state={state} onCancel={cancel} />
        ))}
      {hasNothing && <StartForm url={request.url} onStart={(pageLimit) => start({ ...request, pageLimit })} />}
    </ShowsPictures.Provider>
  );
}

/** Reads every page of a list once, and shows its rows as one table. */
export function AllPagesPage({ id }: { id: string }): JSX.Element {
  const { value: job, error } = useLoaded(() => receiveAllPages(id), [id]);
  if (job) return <Job {...job} />;
  return (
    <>
      <h1 class="visually-hidden">{t('allPagesExport')}</h1>
      {job === null ? (
        <EmptyState icon="table" title={t('allPagesGoneTitle')}>
          {t('allPagesGoneHint')}
        </EmptyState>
      ) : (
        <Pending error={error} />
      )}
    </>
  );
}
