import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '@/lib/browser/strings';
import { Button, IconButton } from './Button';
import { messageOf } from './format';

interface Toast {
  text: string;
  undo?: (() => unknown) | undefined;
}

const SHOWN_MS = 6000;

let show: ((toast: Toast) => void) | undefined;

/** Says what just happened, in the page's `<Toasts>`. One with an undo stays until it is closed or replaced. */
export function showToast(text: string, undo?: () => unknown): void {
  show?.({ text, undo });
}

/** For an action that failed: `save().catch(showFailure)`. */
export function showFailure(error: unknown): void {
  showToast(t('uiFailed', messageOf(error)));
}

export function Toasts(): JSX.Element {
  const [toast, setToast] = useState<Toast | null>(null);
  show = setToast;

  useEffect(() => {
    if (!toast || toast.undo) return;
    const timer = setTimeout(() => setToast(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);

  const undo = async (): Promise<void> => {
    setToast(null);
    await toast?.undo?.();
  };

  return (
    <div class="toasts" role="status">
      {toast && (
        <div class="toast">
          <span class="grow">{toast.text}</span>
          {toast.undo && (
            <Button variant="link" onClick={() => undo().catch(showFailure)}>
              {t('uiUndo')}
            </Button>
          )}
          <IconButton small icon="close" label={t('uiDismiss')} onClick={() => setToast(null)} />
        </div>
      )}
    </div>
  );
}
