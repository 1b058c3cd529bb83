import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import { ADDRESS_PARTS, contextFieldsOf, type Values } from '../../context/records.ts';
import { type Org, rowsOf } from '../../org/org.ts';
import { type FieldDefinition, labelOf, type ObjectName } from '../../org/schema.ts';
import { options } from '../parts/layout.ts';

export type Form = Record<string, string | undefined>;

const NUMBER_TYPES = ['currency', 'double', 'percent'];
const textOf = (value: unknown): string => (['string', 'number'].includes(typeof value) ? String(value) : '');

function choicesOf(org: Org, { type, target, options: values }: FieldDefinition): [string, string][] | undefined {
  if (target) return rowsOf(org, target as ObjectName).map(({ Id, Name }) => [Id, String(Name)]);
  return type === 'picklist' ? values?.map((value) => [value, value]) : undefined;
}

/** The prefix tells apart the controls of several records in one form. */
function control(org: Org, field: FieldDefinition, value: unknown, prefix: string = ''): Html {
  const { type, required } = field;
  const name = prefix + field.name;
  const label = labelOf(field).replace(/( To)? Id$/, '');
  const text = textOf(value);
  if (type === 'boolean') {
    return html`<label class="tick"
      ><input type="checkbox" name="${name}" ${value === true && 'checked'} />${label}</label
    >`;
  }
  if (type === 'address') {
    const inputs = ADDRESS_PARTS.map((part) =>
      control(org, { name: `${name}_${part}`, type: 'string' }, (value as Values | null)?.[part]),
    );
    return html`<div class="form-grid whole-row">${inputs}</div>`;
  }
  if (type === 'textarea')
    return html`<label class="whole-row">${label} <textarea name="${name}">${text}</textarea></label>`;
  const choices = choicesOf(org, field);
  if (choices) {
    // A loaded context may hold a value that the picklist lacks, which a save must not drop.
    if (text && !choices.some(([choice]) => choice === text)) choices.push([text, text]);
    const select = html`<select name="${name}">
      ${options([['', 'None'], ...choices], text)}
    </select>`;
    return html`<label>${label} ${select}</label>`;
  }
  const hint = type === 'date' ? 'YYYY-MM-DD' : field.options?.join(';');
  return html`<label
    >${label} <input name="${name}" value="${text}" placeholder="${hint}" ${required && 'required'}
  /></label>`;
}

/** A control for each field of the object that a developer may set. */
export function recordControls(org: Org, object: ObjectName, values: Values, prefix: string = ''): Html {
  const controls = contextFieldsOf(org, object).map((field) => control(org, field, values[field.name], prefix));
  return html`<div class="form-grid">${controls}</div>`;
}

function valueOf({ name, type }: FieldDefinition, form: Form): unknown {
  if (type === 'boolean') return form[name] !== undefined;
  if (type === 'address') {
    const parts = ADDRESS_PARTS.map((part) => [part, form[`${name}_${part}`]?.trim() || null]);
    return parts.some(([, text]) => text) ? Object.fromEntries(parts) : null;
  }
  const text = form[name]?.trim();
  if (!text) return null;
  // Text that is not a number goes on as it is, for the org to refuse.
  return NUMBER_TYPES.includes(type) && Number.isFinite(Number(text)) ? Number(text) : text;
}

export function readRecordForm(org: Org, object: ObjectName, form: Form, prefix: string = ''): Values {
  return Object.fromEntries(
    contextFieldsOf(org, object).map((field) => [field.name, valueOf({ ...field, name: prefix + field.name }, form)]),
  );
}
