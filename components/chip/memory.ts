/** Shared by the chip's script and the chart's, in the extension's isolated world, out of the page's reach. */
export const memory = globalThis as { pricemarkChip?: { panel: HTMLElement; remove(): void } | undefined };
