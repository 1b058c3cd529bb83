import { proxy, ref, useSnapshot } from 'valtio';
import type { FormDefinition } from '../../core/forms/definition.ts';

/** The version is that of the published form from which it began. */
export type FormDraft = FormDefinition & { version: number };

// Outside the screen, so that an admin can go and add a lookup without losing it.
const store = proxy<{ draft: ReturnType<typeof ref<FormDraft>> | null }>({ draft: null });

const askBeforeLeaving = (event: Event): void => event.preventDefault();

export function setFormDraft(draft: FormDraft | null): void {
  store.draft = draft && ref(draft);
  if (draft) addEventListener('beforeunload', askBeforeLeaving);
  else removeEventListener('beforeunload', askBeforeLeaving);
}

export function useFormDraft(): FormDraft | null {
  return useSnapshot(store).draft;
}
