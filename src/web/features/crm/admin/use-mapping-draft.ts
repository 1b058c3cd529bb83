import { type getCrmMapping, saveCrmMapping } from '../../../../core/features/crm/admin-operations.ts';
import { linksOf } from '../../../../core/features/crm/field-links.ts';
import { type Mapping, type Setting, SETTING_LABELS, type ValueMap } from '../../../../core/features/crm/mapping.ts';
import type { OutputOf } from '../../../../core/foundation/api/operation.ts';
import { type Splitter } from '../../../../core/foundation/collections/merge-edit.ts';
import { call } from '../../../foundation/api/client.ts';
import { refresh } from '../../../foundation/api/use-query.ts';
import { useEdits, type Edits } from '../../../foundation/controls/editing/use-edits.ts';
import { useUnsavedWork } from '../../../foundation/host/unsaved-work.ts';

export type SavedMapping = OutputOf<typeof getCrmMapping>;

/** The mapping as the admin is changing it, shared by the tabs that edit and preview it. */
export interface MappingDraft extends Pick<Edits<Mapping>, 'conflicts' | 'choose'> {
  saved: SavedMapping;
  mapping: Mapping;
  isChanged: boolean;
  change: (mapping: Mapping) => void;
  discard: () => void;
  save: () => Promise<void>;
}

/** Each mapped field and each mapped value is one part. */
const BY_ENTRY: Splitter = ([part, name, entry]) => {
  if (part === 'added') return name === undefined && ((field: Mapping['added'][number]) => field.name);
  if (part === 'value_maps' && name !== undefined) return entry === undefined && (({ from }: ValueMap[number]) => from);
  return true;
};

/** Names a part of the mapping, such as one that two admins have both changed. */
export function mappingPartLabel(mapping: Mapping, [part = '', name, ...entry]: string[]): string {
  if (part === 'value_maps') return `what "${entry.join('.')}" maps to`;
  if (part in SETTING_LABELS) return `"${SETTING_LABELS[part as Setting]}"`;
  const label = linksOf(mapping).find((link) => link.direction === part && link.name === name)?.label;
  return label ? `the mapping of "${label}"` : 'a mapped field';
}

export function useMappingDraft(saved: SavedMapping): MappingDraft {
  const edits = useEdits(saved.mapping, { keepAs: 'CRM mapping', split: BY_ENTRY });
  const { value: mapping, isDirty, conflicts, choose, discard } = edits;
  useUnsavedWork(isDirty);
  return {
    saved,
    mapping,
    conflicts,
    choose,
    discard,
    isChanged: isDirty,
    change: (changed) => edits.change(() => changed),
    async save() {
      await call(saveCrmMapping, { version: saved.version, mapping });
      await refresh();
      discard();
    },
  };
}
