import type { JSX } from 'preact';
import { Badge } from '@/components/shared/Badge';
import { FieldForm } from '@/components/shared/model/FieldForm';
import { Question } from '@/components/shared/model/Question';
import { Pending } from '@/components/shared/Pending';
import { useLive } from '@/components/shared/use-live';
import { t } from '@/lib/browser/strings';
import { messagesFor, PRODUCT_FIELDS } from '@/lib/llm/prompt';
import { outlineOfTest, TEST_PAGES } from '@/lib/llm/test-pages';
import { listActivity } from '@/lib/storage/activity';
import { secrets, settings } from '@/lib/storage/settings';
import { allTemplates } from '@/lib/storage/templates';
import { usageAt } from '@/lib/storage/usage';
import { Panel } from '../Panel';
import { DailyCap } from './DailyCap';
import { FieldList } from './FieldList';
import { SetupForm } from './SetupForm';
import { Templates } from './Templates';
import { Usage } from './Usage';

export function ModelView(): JSX.Element {
  const { value, error } = useLive(
    () => Promise.all([secrets.get(), settings.get(), usageAt(Date.now()), listActivity(), allTemplates()]),
    [],
  );
  if (!value) return <Pending error={error} />;
  const [{ model }, { dailyModelCalls, customFields }, { today, month, problem }, activity, templates] = value;

  return (
    <div class="stack model-view">
      <Panel title={t('modelTitle')} intro={t('modelIntro')}>
        <div>
          <Badge tone={model ? 'good' : 'neutral'}>
            {model ? t('modelOn', 'isBuiltIn' in model ? t('modelBuiltIn') : model.name) : t('modelOff')}
          </Badge>
        </div>
        <SetupForm saved={model} problem={problem} />
        <DailyCap cap={dailyModelCalls} />
        <details>
          <summary>{t('modelPreviewTitle')}</summary>
          <p class="muted">{t('modelPreviewIntro')}</p>
          <Question messages={messagesFor(outlineOfTest(TEST_PAGES.instalment), PRODUCT_FIELDS)} />
        </details>
      </Panel>
      <Panel title={t('usageTitle')} intro={t('usageIntro')}>
        <Usage activity={activity} today={today} month={month} cap={dailyModelCalls} />
      </Panel>
      <Panel title={t('fieldsTitle')} intro={t('fieldsIntro')}>
        <FieldList fields={customFields} />
        <FieldForm />
      </Panel>
      <Panel title={t('templatesTitle')} intro={t('templatesIntro')}>
        <Templates templates={templates} />
      </Panel>
    </div>
  );
}
