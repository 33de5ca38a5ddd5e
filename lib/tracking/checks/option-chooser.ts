import { type Call, keepInjected } from '@/lib/browser/page-script';
import type { ChosenOption } from '@/lib/core/options';
import { SECOND } from '@/lib/core/time';
import type { ChooserApi } from '@/lib/extract/options/choose';
import { isStillOwn } from './own-tabs';

/** A control that has not answered by then was operated before its script was ready. */
const RETRY_AFTER = 3 * SECOND;
const TRIES_EACH = 3;

/** Chooses a watch's options in a check's tab, one at a time, and stops once the user turns to the tab. */
export class OptionChooser {
  private moves = 0;
  private last = { label: '', at: 0 };
  private hasRepeated = false;

  constructor(
    private readonly tabId: number,
    private readonly options: ChosenOption[],
  ) {}

  get hasMoved(): boolean {
    return this.moves > 0;
  }

  /** Returns whether it operated a control. While the page is busy, it is still answering the last one. */
  async chooseNext(isPageBusy: boolean): Promise<boolean> {
    if (this.moves >= this.options.length * TRIES_EACH) return false;
    const awaited = isPageBusy || Date.now() - this.last.at < RETRY_AFTER ? this.last.label : null;
    const label = await (await this.inPage())?.('chooseNext', this.options, awaited);
    if (!label) return false;
    this.moves++;
    this.last = { label, at: Date.now() };
    return true;
  }

  /** Tells the page of the choice a second time. Returns false where there is none to tell, or it has been told. */
  async repeatOnce(): Promise<boolean> {
    if (!this.hasMoved || this.hasRepeated) return false;
    this.hasRepeated = true;
    await (await this.inPage())?.('repeat', this.options);
    return true;
  }

  private async inPage(): Promise<Call<ChooserApi> | null> {
    return (await isStillOwn(this.tabId)) ? keepInjected<ChooserApi>(this.tabId, 'chooser') : null;
  }
}
