import type { LineValue } from '../../../../core/features/line-editor/commands.ts';
import { fieldLabel, LINE_VALUE_LABELS } from '../../../../core/features/line-editor/labels.ts';
import type { Collision } from '../../../../core/features/line-editor/merging/merge.ts';
import { isIsoDate } from '../../../../core/foundation/time/dates.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';

export function subjectOf({ line, name }: Collision): string {
  if (!line) return fieldLabel(name ?? '');
  return name ? `${LINE_VALUE_LABELS[name as LineValue]} of ${line.sku}` : `The line ${line.sku}`;
}

export function sideInWords(collision: Collision, side: 'mine' | 'theirs'): string {
  const { name } = collision;
  const value = collision[side];
  if (!name)
    return value === null ? 'Without this line' : `With this line, as ${side === 'mine' ? 'you' : 'they'} have it`;
  if (name === 'sort_key' || name === 'parent_id') return side === 'mine' ? 'Where you put it' : 'Where they put it';
  if (Array.isArray(value)) return value.join(' / ');
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'string' && typeof value !== 'number') return 'Not set';
  return isIsoDate(String(value)) ? formatDate(String(value)) : `${value}${name.endsWith('_pct') ? '%' : ''}`;
}
