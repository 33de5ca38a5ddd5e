import * as z from 'zod';
import { listTemplateSchema } from '../list-template';

/** How a list is told from the others of its page, on a later day or a later page. */
export const listMarkSchema = z.object({
  template: listTemplateSchema.nullable(),
  /** The heading above it. */
  title: z.string().nullable(),
  /** The headings of the page's other lists. */
  neighbours: z.array(z.string()),
  /** It has headings inside it, as a menu does. */
  hasSections: z.boolean(),
  /** Its own rows are labelled as adverts, so the label tells none apart. Null until the list has been read. */
  labelsAllAsAdverts: z.boolean().nullable(),
  isMain: z.boolean(),
});
export type ListMark = z.infer<typeof listMarkSchema>;

/** For an address that nobody has pointed at a list of. */
export const MAIN_LIST: ListMark = {
  template: null,
  title: null,
  neighbours: [],
  hasSections: false,
  labelsAllAsAdverts: null,
  isMain: true,
};
