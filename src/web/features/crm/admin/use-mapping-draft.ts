import { useState } from 'react';
import { type getCrmMapping, saveCrmMapping } from '../../../../core/features/crm/admin-operations.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import type { OutputOf } from '../../../../core/foundation/api/operation.ts';
import { call } from '../../../foundation/api/client.ts';
import { refresh } from '../../../foundation/api/use-query.ts';
import { useUnsavedWork } from '../../../foundation/host/unsaved-work.ts';

export type SavedMapping = OutputOf<typeof getCrmMapping>;

/** The mapping as the admin is changing it, shared by the tabs that edit and preview it. */
export interface MappingDraft {
  saved: SavedMapping;
  mapping: Mapping;
  isChanged: boolean;
  change: (mapping: Mapping) => void;
  discard: () => void;
  save: () => Promise<void>;
}

export function useMappingDraft(saved: SavedMapping): MappingDraft {
  const [edited, setEdited] = useState<{ version: number; mapping: Mapping } | null>(null);
  useUnsavedWork(edited !== null);
  return {
    saved,
    mapping: edited?.mapping ?? saved.mapping,
    isChanged: edited !== null,
    change: (mapping) => setEdited({ version: edited?.version ?? saved.version, mapping }),
    discard: () => setEdited(null),
    async save() {
      if (edited) await call(saveCrmMapping, edited);
      await refresh();
      setEdited(null);
    },
  };
}
