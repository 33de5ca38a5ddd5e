import { SECOND } from '@/lib/core/time';

const SIZE = 192;
const TIMEOUT = 3 * SECOND;

/**
 * A product's picture as a small square, in a data address, which is all that a notification is sure to take.
 * Null where it is slow, is no bitmap, or its host lets no other site read it.
 */
export async function thumbnailOf(url: string): Promise<string | null> {
  try {
    const response = await fetch(url, { credentials: 'omit', signal: AbortSignal.timeout(TIMEOUT) });
    const picture = await createImageBitmap(await response.blob());
    const scale = SIZE / Math.max(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    const canvas = new OffscreenCanvas(SIZE, SIZE);
    canvas.getContext('2d')?.drawImage(picture, (SIZE - width) / 2, (SIZE - height) / 2, width, height);
    const bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
    return `data:image/png;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
  } catch {
    return null;
  }
}
