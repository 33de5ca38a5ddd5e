import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { findLandmarks } from '@/lib/extract/dom/landmarks';
import type { Page } from '@/lib/extract/dom/page';
import { pathOf } from '@/lib/extract/dom/path';
import { askLearning } from '@/lib/learning/client';
import { isSameTarget, oneOfSeveral, previewOf, stopsOf, type Target } from './targets';
import { boundsOf, targetAt } from './under-pointer';

interface OverlayProps {
  page: Page;
  field: string;
  onClose(): void;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };
const THANKS_MS = 5000;

/** A pane of glass over the page, so that choosing an element never clicks it. */
export function Overlay({ page, field, onClose }: OverlayProps): JSX.Element {
  const [target, setTarget] = useState<Target>();
  const [state, setState] = useState<'choosing' | 'saved' | 'failed'>('choosing');
  const [, setScroll] = useState(0);
  const glass = useRef<HTMLDialogElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const stops = useMemo(() => stopsOf(page, field), [page, field]);
  const preview = target && previewOf(page, target, field);
  const isSaved = state === 'saved';

  useLayoutEffect(() => {
    // The last modal dialog is the one that gets the pointer and the keys, even over a dialog of the page's.
    glass.current?.showModal();
    glass.current?.focus();
    const follow = (event: Event): void => setScroll(event.timeStamp);
    addEventListener('scroll', follow, true);
    return () => removeEventListener('scroll', follow, true);
  }, []);

  useEffect(() => {
    if (!isSaved) return;
    // The page is the shopper's again while the thanks show.
    glass.current?.close();
    glass.current?.show();
    const timer = setTimeout(onClose, THANKS_MS);
    return () => clearTimeout(timer);
  }, [isSaved]);

  function aim(next: Target | undefined): void {
    if (isSaved || !next || isSameTarget(next, target)) return;
    setTarget(next);
    setState('choosing');
  }

  async function pick(chosen: Target | undefined): Promise<void> {
    if (isSaved || !chosen || !previewOf(page, chosen, field).canPick) return;
    const pointing = { path: pathOf(chosen.element), amount: oneOfSeveral(page, chosen)?.value };
    const isKept = await askLearning('finishPicker', pointing).catch(() => false);
    setState(isKept ? 'saved' : 'failed');
  }

  function close(): void {
    if (!isSaved) void askLearning('finishPicker', { path: null });
    onClose();
  }

  function step(direction: number): void {
    // The first step goes to the product, not to the top of the page.
    const from = target?.element ?? findLandmarks(page).title?.box.element ?? page.document.body;
    const after = stops.findIndex(
      ({ element }) => from.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    const current = stops.findIndex((stop) => isSameTarget(stop, target));
    const index = current >= 0 ? current + direction : direction > 0 ? Math.max(after, 0) : after - 1;
    const next = stops.at(index % stops.length);
    next?.element.scrollIntoView({ block: 'center', behavior: 'instant' });
    aim(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = STEPS[event.key];
    event.stopPropagation();
    if (event.key === 'Escape') close();
    else if (event.key === 'Tab') (event.target === glass.current ? button : glass).current?.focus();
    else if (direction && !isSaved) step(direction);
    else if (event.key === 'Enter' && event.target === glass.current) void pick(target);
    else return;
    event.preventDefault();
  }

  const under = ({ clientX, clientY, target: hit }: MouseEvent): Target | undefined =>
    hit === glass.current ? targetAt(page, clientX, clientY) : undefined;
  const box = target && boundsOf(target.element);
  const title = field === 'price' ? t('pickerTitlePrice') : t('pickerTitleField', field);
  const outcome = { choosing: preview?.text, saved: t('pickerSaved', preview?.text ?? ''), failed: t('pickerFailed') };

  return (
    <dialog
      ref={glass}
      class={`glass ${state}`}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onPointerMove={(event) => aim(under(event))}
      onClick={(event) => {
        // The page would hear of a click that bubbles, and might close its own dialog.
        event.stopPropagation();
        void pick(under(event));
      }}
    >
      {box && (
        <div
          class={`ring ${preview?.canPick ? 'can-pick' : ''}`}
          style={{ left: `${box.left}px`, top: `${box.top}px`, width: `${box.width}px`, height: `${box.height}px` }}
        />
      )}
      <div class={`bar ${box && box.bottom > innerHeight - 160 && box.top > 160 ? 'at-top' : ''}`}>
        <div class="words">
          {!isSaved && <span class="title">{title}</span>}
          <span class={`preview ${preview?.canPick && state === 'choosing' ? 'value' : ''}`} role="status">
            {outcome[state] ?? t('pickerNothingYet')}
          </span>
          {!isSaved && <span class="keys">{t('pickerKeys')}</span>}
        </div>
        <button ref={button} type="button" onClick={close}>
          {t(isSaved ? 'pickerDone' : 'pickerCancel')}
        </button>
      </div>
    </dialog>
  );
}
