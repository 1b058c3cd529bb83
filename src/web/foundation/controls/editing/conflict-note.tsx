import { Button, makeStyles, tokens, typographyStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Side } from '../../../../core/foundation/collections/merge-edit.ts';
import { isIsoDate } from '../../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';

/** Someone else has saved a different value in a field that the user has changed too. */
export interface FieldConflict {
  theirs: unknown;
  choose: (side: Side) => void;
  /** Their value in words, from a control that knows better than `valueInWords`. */
  describe?: (value: never) => string;
}

const useStyles = makeStyles({
  note: {
    ...typographyStyles.caption1,
    display: 'grid',
    gap: tokens.spacingVerticalXS,
    marginTop: tokens.spacingVerticalXXS,
    padding: tokens.spacingHorizontalS,
    border: `1px solid ${tokens.colorStatusWarningBorder1}`,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorStatusWarningBackground1,
    color: tokens.colorNeutralForeground1,
  },
  theirs: { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
  choices: { display: 'flex', flexWrap: 'wrap', gap: tokens.spacingHorizontalXS },
});

export function valueInWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return isIsoDate(value) ? formatDate(value) : value;
  if (typeof value !== 'object' || value === null) return '';
  if ('label' in value) return valueInWords(value.label);
  return Object.values(value).map(valueInWords).filter(Boolean).join(', ');
}

export function describedBy<Value>(
  conflict: FieldConflict | undefined,
  describe: (value: Value) => string,
): FieldConflict | undefined {
  return conflict && { describe, ...conflict };
}

/** Shows the other person's value under a field. `frameOf` adds it, so only a control without a frame needs to. */
export function ConflictNote({ conflict, label }: { conflict?: FieldConflict; label?: string }): ReactNode {
  const styles = useStyles();
  if (!conflict) return null;
  const { theirs, describe = valueInWords, choose } = conflict;
  const words = theirs == null ? '' : describe(theirs as never);
  return (
    <span role="group" aria-label="Changed by someone else" className={styles.note}>
      <span className={styles.theirs}>
        Someone else has {words ? 'changed' : 'cleared'} {label ?? 'this'}
        {words ? ' to: ' : '.'}
        <strong>{words}</strong>
      </span>
      <span className={styles.choices}>
        <Button size="small" onClick={() => choose('mine')}>
          Keep mine
        </Button>
        <Button size="small" onClick={() => choose('theirs')}>
          Use theirs
        </Button>
      </span>
    </span>
  );
}
