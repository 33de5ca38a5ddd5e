import { type Unzipped, unzipSync } from 'fflate';
import { Refused } from '../../problem';
import { MEGABYTE } from '../../text-file';

const MAX_UNPACKED_MEGABYTES = 100;

export async function isArchive(file: Blob): Promise<boolean> {
  return (await file.slice(0, 4).text()) === 'PK\x03\x04';
}

/** The wanted files of a ZIP archive, by path. Nothing else is unpacked. */
export function unpack(bytes: Uint8Array, wanted: RegExp): Unzipped {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!wanted.test(name)) return false;
        size += originalSize;
        if (size > MAX_UNPACKED_MEGABYTES * MEGABYTE)
          throw new Refused('importUnpackedTooLarge', MAX_UNPACKED_MEGABYTES);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof Refused ? error : new Refused('importBrokenFile');
  }
}
