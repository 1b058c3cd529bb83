import type { ReactNode } from 'react';
import { formatCount } from '../../../core/foundation/text/words.ts';
import { Banner } from '../../foundation/controls/feedback/banner.tsx';
import type { Renewal } from './use-scope.ts';

const MAX_SHOWN = 5;

interface Props {
  renewal: Renewal;
  kinds: readonly Renewal['notes'][number]['kind'][];
  intent: 'info' | 'warning';
  actions?: ReactNode;
  /** What to do about them. */
  children?: ReactNode;
}

/** A renewal's notes of some kinds in one banner, or nothing when it has none. */
export function RenewalNotes({ renewal, kinds, children, ...banner }: Props): ReactNode {
  const notes = renewal.notes.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
  if (notes.length === 0) return null;
  const rest = notes.length > MAX_SHOWN ? [`And ${formatCount(notes.length - MAX_SHOWN)} more.`] : [];
  return (
    <Banner {...banner}>
      {[...notes.slice(0, MAX_SHOWN), ...rest].join(' ')} {children}
    </Banner>
  );
}
