import { Button, makeStyles, mergeClasses, Select, tokens } from '@fluentui/react-components';
import { AddRegular } from '@fluentui/react-icons/svg/add';
import { DismissRegular } from '@fluentui/react-icons/svg/dismiss';
import type { ReactNode } from 'react';
import { newPredicate } from '../../../core/reference/conditions/operators.ts';
import { describeCondition } from '../../../core/reference/conditions/sentence.ts';
import {
  type Condition,
  type ConditionField,
  type ConditionGroup,
  isGroup,
  MAX_LEVELS,
} from '../../../core/reference/conditions/tree.ts';
import { ConflictNote, describedBy, type FieldConflict } from '../../foundation/controls/editing/conflict-note.tsx';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import { Row, Stack } from '../../foundation/controls/layout/layout.tsx';
import { PredicateEditor } from './predicate-editor.tsx';

const useStyles = makeStyles({
  group: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: tokens.spacingVerticalS },
  nested: {
    padding: tokens.spacingHorizontalS,
    borderLeft: `3px solid ${tokens.colorBrandStroke2}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  member: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) auto',
    alignItems: 'start',
    gap: tokens.spacingHorizontalXS,
  },
  sentence: {
    padding: `${tokens.spacingVerticalS} ${tokens.spacingHorizontalM}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
    overflowWrap: 'anywhere',
  },
});

interface Props {
  value: ConditionGroup;
  onChange: (value: ConditionGroup) => void;
  fields: readonly ConditionField[];
}

function GroupEditor({ value, onChange, fields, level }: Props & { level: number }): ReactNode {
  const styles = useStyles();
  const { match, conditions } = value;
  const first = fields.find(({ is_hidden }) => !is_hidden);
  const set = (members: Condition[]): void => onChange({ match, conditions: members });
  const replace = (index: number) => (member: Condition) => set(conditions.with(index, member));
  const add = (member: Condition): void => set([...conditions, member]);
  return (
    <div
      role="group"
      aria-label={level === 1 ? 'Conditions' : 'Group of conditions'}
      className={mergeClasses(styles.group, level > 1 && styles.nested)}
    >
      <Row>
        <Select
          aria-label="Match"
          size="small"
          value={match}
          onChange={(_event, data) => onChange({ match: data.value as typeof match, conditions })}
        >
          <option value="all">All</option>
          <option value="any">Any</option>
        </Select>
        <span>of these must hold</span>
      </Row>
      {conditions.map((member, index) => (
        <div key={index} className={styles.member}>
          {isGroup(member) ? (
            <GroupEditor value={member} onChange={replace(index)} fields={fields} level={level + 1} />
          ) : (
            <PredicateEditor value={member} onChange={replace(index)} fields={fields} />
          )}
          <Button
            appearance="subtle"
            icon={<DismissRegular />}
            aria-label={isGroup(member) ? 'Remove group' : 'Remove condition'}
            onClick={() => set(conditions.toSpliced(index, 1))}
          />
        </div>
      ))}
      {first && (
        <Row>
          <Button size="small" icon={<AddRegular />} onClick={() => add(newPredicate(first))}>
            Add condition
          </Button>
          {level < MAX_LEVELS && (
            <Button
              size="small"
              appearance="subtle"
              icon={<AddRegular />}
              onClick={() => add({ match: match === 'all' ? 'any' : 'all', conditions: [newPredicate(first)] })}
            >
              Add nested group
            </Button>
          )}
        </Row>
      )}
    </div>
  );
}

/** Edits a tree of all/any groups over a field registry, and reads it back as a sentence. Takes `form.bind(…)`. */
export function ConditionEditor({
  error,
  conflict,
  ...props
}: Props & { error?: string; conflict?: FieldConflict }): ReactNode {
  const describe = (condition: ConditionGroup): string => describeCondition(condition, props.fields);
  const styles = useStyles();
  return (
    <Stack gap="s">
      <GroupEditor {...props} level={1} />
      <p className={styles.sentence}>{describe(props.value)}.</p>
      <ConflictNote conflict={describedBy(conflict, describe)} label="the condition" />
      {error && <Banner intent="error">{error}</Banner>}
    </Stack>
  );
}
