import { makeStyles, tokens } from '@fluentui/react-components';
import { diffArrays } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { plainText } from '../../../core/reference/clause-library/wording.ts';

/** Past this many changed words a redline reads no better than the two texts, and takes seconds to find. */
const MAX_CHANGES = 600;

/**
 * Splits only at spaces, so that a figure changes as a whole. Japanese has no spaces, and is compared character by
 * character.
 */
const wordsOf = (wording: string): string[] =>
  plainText(wording)
    .split(/(\s+|[\u3000-\u9fff])/)
    .filter(Boolean);

const useStyles = makeStyles({
  root: { whiteSpace: 'pre-line', overflowWrap: 'anywhere', maxWidth: '90ch', '& del + ins': { marginLeft: '0.25em' } },
  added: { color: tokens.colorStatusSuccessForeground1, backgroundColor: tokens.colorStatusSuccessBackground1 },
  removed: { color: tokens.colorStatusDangerForeground1, backgroundColor: tokens.colorStatusDangerBackground1 },
});

/** Two wordings as one text, with what was taken out struck through and what was put in underlined. */
export function Redline({ before, after }: { before: string; after: string }): ReactNode {
  const styles = useStyles();
  const parts = useMemo(() => {
    const [old, fresh] = [wordsOf(before), wordsOf(after)];
    return (
      diffArrays(old, fresh, { maxEditLength: MAX_CHANGES }) ?? [
        { value: old, removed: true, added: false },
        { value: fresh, removed: false, added: true },
      ]
    );
  }, [before, after]);
  return (
    <p className={styles.root}>
      {parts.map(({ value, added, removed }, index) => {
        if (!added && !removed) return value.join('');
        const Mark = added ? 'ins' : 'del';
        return (
          <Mark key={index} className={added ? styles.added : styles.removed}>
            {value.join('')}
          </Mark>
        );
      })}
    </p>
  );
}
