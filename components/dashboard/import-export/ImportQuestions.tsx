import type { JSX } from 'preact';
import { Field } from '@/components/shared/Field';
import { counted, t } from '@/lib/browser/strings';
import type { Question, Understood } from '@/lib/import-export/import/plan';
import { chooseForImport, importChoices } from './import-state';

/** The question, then what "no" and "yes" would mean. */
function wordingOf({ about, example, rows }: Question): [string, string, string] {
  if (about === 'apart') {
    const [head = '', tail = ''] = example.split(',');
    return [
      counted('importAskApart', rows, example),
      t('importAnswerJoined', example),
      t('importAnswerApart', head, tail),
    ];
  }
  const digits = Number(example.replace(/\D/g, ''));
  const rounded = (digits / 1000).toLocaleString(undefined, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return [
    counted('importAskDecimals', rows, example),
    t('importAnswerThousands', digits),
    t('importAnswerDecimals', rounded),
  ];
}

function Asked({ question }: { question: Question }): JSX.Element {
  const [asked, ...answers] = wordingOf(question);
  const choices = importChoices.value;
  return (
    <fieldset class="import-question tone-warn">
      <legend>{asked}</legend>
      {answers.map((answer, index) => (
        <label key={answer} class="choice">
          <input
            type="radio"
            name={question.about}
            checked={Number(choices[question.about] ?? false) === index}
            onChange={() => chooseForImport({ ...choices, [question.about]: index === 1 })}
          />
          {answer}
        </label>
      ))}
    </fieldset>
  );
}

/** What the file leaves open: which sheet, which letters, and how its targets are meant. */
export function ImportQuestions({ tabs, text, questions }: Understood): JSX.Element {
  const { meanings, ...choices } = importChoices.value;
  return (
    <>
      {tabs && (
        <Field label={t('importTab')} hint={t('importTabHint')}>
          <select
            value={choices.tab ?? tabs.chosen}
            onChange={(event) => chooseForImport({ tab: event.currentTarget.value })}
          >
            {tabs.names.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      )}
      {text && (
        <Field label={t('importEncoding')} hint={t('importEncodingHint')}>
          <select
            value={choices.encoding ?? text.encoding}
            onChange={(event) => chooseForImport({ ...choices, encoding: event.currentTarget.value })}
          >
            {Object.entries(text.readings).map(([encoding, words]) => (
              <option key={encoding} value={encoding}>
                {t('importReadingIn', words, encoding)}
              </option>
            ))}
          </select>
        </Field>
      )}
      {questions.map((question) => (
        <Asked key={question.about} question={question} />
      ))}
    </>
  );
}
