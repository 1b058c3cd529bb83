import { Fragment, type ReactNode } from 'react';
import type { TextRun } from '../../../core/reference/clause-library/wording.ts';

export function TextRuns({ runs }: { runs: readonly TextRun[] }): ReactNode {
  return runs.map(({ text, bold, italic }, index) => {
    const slanted = italic ? <em>{text}</em> : text;
    return <Fragment key={index}>{bold ? <strong>{slanted}</strong> : slanted}</Fragment>;
  });
}
