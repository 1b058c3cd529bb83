import { type Mapping, type Setting, SETTING_LABELS } from '../../../../core/features/crm/mapping.ts';
import type { MappingDraft } from './use-mapping-draft.ts';

interface Bound<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type ChoiceSetting = { [Name in Setting]: Mapping[Name] extends string | null ? Name : never }[Setting];

/** The label, value and handler of the control for one setting. */
export function bindSetting<Name extends Setting>({ mapping, change }: MappingDraft, name: Name): Bound<Mapping[Name]> {
  return {
    label: SETTING_LABELS[name],
    value: mapping[name],
    onChange: (value) => change({ ...mapping, [name]: value }),
  };
}

/** The same for a list, whose placeholder stands for no value. */
export function bindChoice(draft: MappingDraft, name: ChoiceSetting): Bound<string> {
  const { label, value, onChange } = bindSetting(draft, name);
  return { label, value: value ?? '', onChange: (chosen) => onChange(chosen || null) };
}
