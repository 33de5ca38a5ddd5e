import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Badge } from '@/components/shared/Badge';
import { Button, IconButton } from '@/components/shared/Button';
import { formatDate } from '@/components/shared/format';
import { showToast } from '@/components/shared/Toast';
import { useAction } from '@/components/shared/use-action';
import { type MessageKey, t } from '@/lib/browser/strings';
import type { Template } from '@/lib/core/template';
import { askLearning } from '@/lib/learning/client';

const FIRST_SHOWN = 20;

function fieldNames({ fields }: Template): string {
  return Object.keys(fields)
    .map((field) => (fields.price ? t(`templatesField_${field}` as MessageKey) : field))
    .join(', ');
}

export function Templates({ templates }: { templates: Template[] }): JSX.Element {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const [forget] = useAction(async (forgotten: Template[], message: string) => {
    await askLearning(
      'forgetTemplates',
      forgotten.map(({ id }) => id),
    );
    showToast(message, () => askLearning('restoreTemplates', forgotten));
  });
  if (templates.length === 0) return <p class="muted">{t('templatesEmpty')}</p>;

  return (
    <>
      <ul class="plain-list model-list">
        {templates.slice(0, limit).map((template) => (
          <li key={template.id} class="row">
            <div class="grow">
              <strong>{template.shop}</strong>
              <p class="muted small">
                {fieldNames(template)} · {t(`templatesTeacher_${template.teacher}`, formatDate(template.learnedAt))}
              </p>
            </div>
            <Badge tone={template.trusted ? 'good' : 'neutral'}>
              {t(template.trusted ? 'templatesTrusted' : 'templatesCandidate')}
            </Badge>
            <IconButton
              icon="trash"
              label={t('templatesForget', template.shop)}
              onClick={() => forget([template], t('templatesForgotten', template.shop))}
            />
          </li>
        ))}
      </ul>
      <div class="row wrap">
        {templates.length > limit && (
          <Button onClick={() => setLimit(templates.length)}>{t('templatesShowAll', templates.length)}</Button>
        )}
        <Button variant="quiet" onClick={() => forget(templates, t('templatesAllForgotten'))}>
          {t('templatesForgetAll')}
        </Button>
      </div>
    </>
  );
}
