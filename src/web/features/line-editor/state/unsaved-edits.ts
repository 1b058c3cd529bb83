import { useMemo } from 'react';
import { compose, EMPTY_PATCH, isEmpty, type Patch } from '../../../../core/features/line-editor/patch.ts';
import { keepDraft, readDraft, useKeptDraft } from '../../../foundation/controls/editing/kept-drafts.ts';
import type { Editor } from './editor.ts';

// An editor backs up its unsaved edits under its own id. Once no editor has that id, because it stopped trying to save
// or the page was reloaded, the edits are offered to the user to apply or drop.

type Entries<Changes> = Changes extends ReadonlyMap<string, infer Change> ? [string, Change][] : never;

interface StoredPatch {
  fields: Entries<Patch['fields']>;
  lines: Entries<Patch['lines']>;
}

type Backups = Record<string, StoredPatch>;

const idsInUse = new Set<string>();

/**
 * By user and quote. An editor with unsaved work outlives its screen and keeps trying to save, so returning to the
 * quote shows that work.
 */
export const unsavedEditors = new Map<string, Editor>();

export const editorName = (userId: string, quoteId: string): string => `${userId} ${quoteId}`;

const draftName = (quoteId: string): string => `lines ${quoteId}`;

function keepBackups(quoteId: string, backups: [string, StoredPatch][]): void {
  keepDraft(draftName(quoteId), backups.length > 0 ? Object.fromEntries(backups) : undefined);
}

const backupsOf = (quoteId: string): [string, StoredPatch][] =>
  Object.entries(readDraft<Backups>(draftName(quoteId)) ?? {});

export interface Backup {
  write: (patch: Patch) => void;
  setAside: (patch: Patch) => void;
}

export function openBackup(quoteId: string): Backup {
  let id = crypto.randomUUID();
  idsInUse.add(id);

  function write(patch: Patch): void {
    const backups = backupsOf(quoteId);
    const others = backups.filter(([owner]) => owner !== id);
    if (!isEmpty(patch))
      keepBackups(quoteId, [...others, [id, { fields: [...patch.fields], lines: [...patch.lines] }]]);
    else if (others.length < backups.length) keepBackups(quoteId, others);
  }
  return {
    write,
    setAside(patch) {
      idsInUse.delete(id);
      write(patch);
      id = crypto.randomUUID();
      idsInUse.add(id);
    },
  };
}

function setAsideIn(backups: Backups | undefined): Patch {
  return Object.entries(backups ?? {})
    .filter(([owner]) => !idsInUse.has(owner))
    .map(([, { fields, lines }]): Patch => ({ fields: new Map(fields), lines: new Map(lines) }))
    .reduce(compose, EMPTY_PATCH);
}

export function useEditsSetAside(quoteId: string): Patch {
  const backups = useKeptDraft<Backups>(draftName(quoteId));
  return useMemo(() => setAsideIn(backups), [backups]);
}

export function dropEditsSetAside(quoteId: string): void {
  keepBackups(
    quoteId,
    backupsOf(quoteId).filter(([owner]) => idsInUse.has(owner)),
  );
}
