import { Button, makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { isAnswered, REPEATED_CODE, REPEATED_CODE_OPTIONS } from '../../../core/features/cpq-import/cpq-import.ts';
import { ENCODING_LABELS } from '../../../core/foundation/spreadsheets/encodings.ts';
import type { TableChoices, TableQuestion } from '../../../core/foundation/spreadsheets/reading.ts';
import { SelectField } from '../../foundation/controls/inputs/fields.tsx';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { Card } from '../../foundation/controls/layout/page.tsx';

const ENCODINGS = Object.entries(ENCODING_LABELS).map(([value, label]) => ({ value, label }));

const useStyles = makeStyles({ questions: { maxWidth: '640px' } });

interface Props {
  questions: readonly TableQuestion[];
  asksEncoding: boolean;
  choices: TableChoices;
  onAnswers: (answers: TableChoices) => void;
  /** Given once there are answers that the preview does not have. */
  onUpdate?: () => void;
}

export function QuestionsCard({ questions, asksEncoding, choices, onAnswers, onUpdate }: Props): ReactNode {
  const styles = useStyles();
  if (questions.length === 0 && !asksEncoding) return null;
  const codes = questions.filter(({ name }) => name.startsWith(REPEATED_CODE));
  const answerOf = (question: TableQuestion): string => (isAnswered(question, choices) && choices[question.name]) || '';
  const codeAnswers = new Set(codes.map(answerOf));
  const fieldOf = (question: TableQuestion): ReactNode => (
    <SelectField
      key={question.name}
      label={question.message}
      placeholder="Choose"
      options={question.options}
      value={answerOf(question)}
      onChange={(value) => onAnswers({ [question.name]: value })}
    />
  );
  return (
    <Card title="Questions">
      <Stack className={styles.questions}>
        {questions.filter(({ name }) => !name.startsWith(REPEATED_CODE)).map(fieldOf)}
        {asksEncoding && (
          <SelectField
            label="Which encoding do the files have?"
            placeholder="Detect it for each file"
            options={ENCODINGS}
            value={choices.encoding ?? ''}
            onChange={(encoding) => onAnswers({ encoding })}
          />
        )}
        {codes.length > 1 && (
          <SelectField
            label="What becomes of products that share a code?"
            placeholder="Decide for each code"
            options={REPEATED_CODE_OPTIONS}
            value={codeAnswers.size === 1 ? [...codeAnswers].join('') : ''}
            onChange={(value) => onAnswers(Object.fromEntries(codes.map(({ name }) => [name, value])))}
          />
        )}
        {codes.map(fieldOf)}
      </Stack>
      <Row>
        <Button appearance="primary" disabledFocusable={!onUpdate} onClick={() => onUpdate?.()}>
          Update the preview
        </Button>
      </Row>
    </Card>
  );
}
