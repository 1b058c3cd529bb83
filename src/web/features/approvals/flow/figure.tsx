import { tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { Detail } from '../../../foundation/controls/layout/details.tsx';
import { Muted } from '../../../foundation/controls/layout/layout.tsx';

/** A headline number, with what it is compared with beneath it. */
export function Figure({ label, value, remark }: { label: string; value: string; remark?: string | false }): ReactNode {
  return (
    <Detail label={label} figure>
      <div>{value}</div>
      <div style={{ fontWeight: tokens.fontWeightRegular }}>{remark && <Muted>{remark}</Muted>}</div>
    </Detail>
  );
}
