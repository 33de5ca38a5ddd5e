import type { Block } from './blocks';

// A submenu's entry has only its name.
const LEAST_OWN_TEXTS = 3;
const DEEPEST_REPLIES = 4;
const OPENING_LEVELS = 4;

/** A post's shape includes its replies, so posts are known by the elements that they open with. */
function openAlike(a: Block | undefined, b: Block | undefined, levels = OPENING_LEVELS): boolean {
  if (!a || !b || levels === 0) return levels === 0 || a === b;
  return a.tag === b.tag && a.kind === b.kind && openAlike(a.children[0], b.children[0], levels - 1);
}

/** A post's own parts, and then those of each reply to it. Replies come last in a post. */
function threadOf(post: Block): Block[][] {
  const path: Block[] = [];
  for (let holder: Block | undefined = post; holder && path.length < DEEPEST_REPLIES; holder = holder.children.at(-1)) {
    path.push(holder);
    const replies = holder.children.filter((child) => child.texts >= LEAST_OWN_TEXTS && openAlike(post, child));
    const [first] = replies;
    if (first && first.start - post.start >= LEAST_OWN_TEXTS) {
      const own = path.flatMap(({ children }) => children.filter(({ start, texts }) => start + texts <= first.start));
      return [own, ...replies.flatMap(threadOf)];
    }
  }
  return [post.children];
}

/** Each post of a discussion and each reply as a record of its own. Null where the members are no posts with replies. */
export function withReplies(members: Block[], siblings: Block[]): Block[][] | null {
  // Boxes within boxes of one name are a page's layout.
  const isNamed = ({ kind, children }: Block): boolean => kind !== children[0]?.kind;
  const answered = members.find(
    (post) => post.texts >= 2 * LEAST_OWN_TEXTS && isNamed(post) && threadOf(post).length > 1,
  );
  // Posts without replies look unlike the others, and may be of another family.
  const posts = answered ? siblings.filter((sibling) => openAlike(sibling, answered)) : [];
  return posts.length > members.length / 2 ? posts.flatMap(threadOf).filter((parts) => parts.length > 0) : null;
}
