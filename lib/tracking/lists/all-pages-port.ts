import * as z from 'zod';
import { listMarkSchema } from '@/lib/core/list-watch/mark';
import { type Ending, glimpseSchema, pageLimitSchema } from '@/lib/core/list-watch/watch';
import { isActionUrl } from '@/lib/core/offer';
import { webUrlSchema } from '@/lib/core/values';
import type { List } from '@/lib/extract/lists/list';
import type { Failure } from './walk';

/** The page sends one request through it and gets reports back. Closing it cancels the export. */
export const ALL_PAGES_PORT = 'all-pages';

/** A list that the user has pointed at, and how far to read it. */
export const listRequestSchema = z.object({
  url: webUrlSchema.refine((url) => !isActionUrl(url)),
  mark: listMarkSchema,
  glimpse: glimpseSchema,
  pageLimit: pageLimitSchema,
  isPrivate: z.boolean(),
});
export type ExportRequest = z.infer<typeof listRequestSchema>;

export type ExportEnd = Ending | Failure;
export type ExportReport = { page: List } | { end: ExportEnd };
