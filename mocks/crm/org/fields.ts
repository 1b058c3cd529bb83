/** Fields that only some orgs have: the demo company's own, the optional ones of Headroom's package, and Salesforce CPQ's. */
export type FieldGroup = 'company' | 'optional' | 'cpq';

export interface FieldDefinition {
  name: string;
  type: string;
  /** The object that a lookup refers to. */
  target?: string;
  options?: string[];
  length?: number;
  required?: boolean;
  /** `never` for what the system sets, `once` for what only a create may set. */
  writable?: 'never' | 'once';
  externalId?: boolean;
  /** A standard field that a permission set must list. Every custom field must be listed too. */
  isSecured?: boolean;
  group?: FieldGroup;
}

type Extra = Partial<FieldDefinition>;

export const FIXED = { required: true, writable: 'once' } as const;

export function ofType(type: string, ...names: string[]): FieldDefinition[] {
  return names.map((name) => ({ name, type }));
}

export function text(name: string, length = 255, extra?: Extra): FieldDefinition {
  return { name, type: 'string', length, ...extra };
}

export function lookup(name: string, target: string, extra?: Extra): FieldDefinition {
  return { name, type: 'reference', target, ...extra };
}

export function picklist(name: string, options: string[], extra?: Extra): FieldDefinition {
  return { name, type: 'picklist', options, ...extra };
}

export function system(name: string, type: string): FieldDefinition {
  return { name, type, writable: 'never' };
}

export function secured(...fields: FieldDefinition[]): FieldDefinition[] {
  return fields.map((field) => ({ ...field, isSecured: true }));
}

export function inGroup(group: FieldGroup, ...fields: FieldDefinition[]): FieldDefinition[] {
  return fields.map((field) => ({ ...field, group }));
}
