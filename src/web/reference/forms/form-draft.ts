import { proxy, ref, useSnapshot } from 'valtio';
import type { FormDefinition } from '../../../core/reference/forms/definition.ts';
import { holdUnsavedWork } from '../../foundation/host/unsaved-work.ts';

/** The version is that of the published form from which it began. */
export type FormDraft = FormDefinition & { version: number };

// Outside the screen, so that an admin can go and add a lookup without losing it.
const store = proxy<{ draft: ReturnType<typeof ref<FormDraft>> | null }>({ draft: null });

let release: (() => void) | undefined;

export function setFormDraft(draft: FormDraft | null): void {
  store.draft = draft && ref(draft);
  release?.();
  release = draft ? holdUnsavedWork() : undefined;
}

export function useFormDraft(): FormDraft | null {
  return useSnapshot(store).draft;
}
