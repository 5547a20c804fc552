import { z } from 'zod';
import { DEFAULT_PAGE_SIZE, LIMITS } from './limits.ts';

/** Query fields of every list. Spread them into the list's own strict object. */
export const pageQuery = {
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(DEFAULT_PAGE_SIZE),
  cursor: z.string().max(512).optional().describe('The `nextCursor` of the previous page.'),
};

export const PageQuery = z.strictObject(pageQuery);
export type PageQuery = z.infer<typeof PageQuery>;

export interface Page<Item> {
  data: Item[];
  nextCursor: string | null;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ data: z.array(item), nextCursor: z.string().nullable() });
}
