import { Fragment, type ReactNode } from 'react';
import type { Span } from '../../core/terms/wording.ts';

export function Spans({ spans }: { spans: readonly Span[] }): ReactNode {
  return spans.map(({ text, bold, italic }, index) => {
    const slanted = italic ? <em>{text}</em> : text;
    return <Fragment key={index}>{bold ? <strong>{slanted}</strong> : slanted}</Fragment>;
  });
}
