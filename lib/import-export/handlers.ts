import * as z from 'zod';
import { handler } from '@/lib/browser/requests';
import { automaticBackups } from '@/lib/storage/automatic-backups';
import { lastImport } from '@/lib/storage/last-import';
import { giveBackDownloads } from './automatic/permission';
import { backUpIfDue } from './automatic/run';

export const fileHandlers = {
  dismissUnfinishedImport: handler({
    input: z.null(),
    run: async () => void (await lastImport.update({ isUnfinished: false })),
  }),
  /** Turns automatic backups on, if they are off. Answers whether one was saved. */
  backUpNow: handler({
    input: z.null(),
    async run() {
      const before = await automaticBackups.update({ isOn: true, nextAt: 0 });
      await backUpIfDue();
      const { copies, failure } = await automaticBackups.get();
      return !failure && copies.at(-1)?.at !== before.copies.at(-1)?.at;
    },
  }),
  stopBackups: handler({
    input: z.null(),
    async run() {
      await automaticBackups.update({ isOn: false, failure: null });
      await backUpIfDue();
      await giveBackDownloads();
    },
  }),
  setBackupWithList: handler({
    input: z.boolean(),
    run: async (withList) => void (await automaticBackups.update({ withList })),
  }),
};
