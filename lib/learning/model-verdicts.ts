import type { Lesson, Template } from '@/lib/core/template';

/**
 * Whether a model was right, for each of its answers that a lesson settles. An answer lives on as a template, so a later
 * page's structured data can check it without a call. The visible page alone is no judge: the model is there to correct it.
 */
export function modelVerdicts(templates: Template[], lesson: Lesson, since: number): boolean[] {
  if (!lesson.isAttested) return [];
  return templates
    .filter(({ teacher, fields, learnedAt }) => teacher === 'model' && fields.price && learnedAt >= since)
    .flatMap(({ id, trusted }) => {
      if (lesson.refuted.includes(id)) return [false];
      return !trusted && lesson.confirmed.some((confirmed) => confirmed.id === id) ? [true] : [];
    });
}
