import * as z from 'zod';

/** One of a product's choices, such as its size, as the page offers it. */
export const optionGroupSchema = z.object({
  /** "Size", or "" where the page does not name the group. */
  name: z.string(),
  values: z.array(z.object({ label: z.string(), isChosen: z.boolean(), isSoldOut: z.boolean() })),
  /** The page lists the other values only when asked, so one that is missing here may still be sold. */
  isPartial: z.boolean().optional(),
});
export type OptionGroup = z.infer<typeof optionGroupSchema>;

/** One chosen value, such as size 44. */
export const chosenOptionSchema = z.object({ group: z.string(), label: z.string() });
export type ChosenOption = z.infer<typeof chosenOptionSchema>;

/** The offer to read, whichever one the page shows. */
export interface WantedOffer {
  variantId: string | null;
  options: ChosenOption[];
}
