import {
  FIELD_KINDS,
  type FieldKind,
  holdsKind,
  INBOUND_FIELDS,
  LINE_FIELDS,
  type MappedField,
  OUTBOUND_FIELDS,
} from '../../reference/opportunities/mapped-fields.ts';
import type { Mapping } from './mapping.ts';

/** One of Headroom's fields, with the Salesforce field that it is mapped to. */
export interface FieldLink {
  direction: 'inbound' | 'added' | 'outbound' | 'line';
  name: string;
  label: string;
  kind: FieldKind;
  path: string | null;
}

export function linksOf(mapping: Mapping): FieldLink[] {
  const fixed = (direction: 'inbound' | 'outbound' | 'line', fields: Record<string, MappedField>): FieldLink[] => {
    const paths: Record<string, string | null> = mapping[direction];
    return Object.entries(fields).map(([name, field]) => ({ ...field, direction, name, path: paths[name] ?? null }));
  };
  const added = mapping.added.map((link): FieldLink => ({ ...link, direction: 'added' }));
  return [
    ...fixed('inbound', INBOUND_FIELDS),
    ...added,
    ...fixed('outbound', OUTBOUND_FIELDS),
    ...fixed('line', LINE_FIELDS),
  ];
}

export function isWritten({ direction }: FieldLink): boolean {
  return direction === 'outbound' || direction === 'line';
}

export function inboundLinksOf(mapping: Mapping): FieldLink[] {
  return linksOf(mapping).filter((link) => !isWritten(link));
}

export function withLink(mapping: Mapping, { direction, ...link }: FieldLink): Mapping {
  const { name, path } = link;
  if (direction !== 'added') return { ...mapping, [direction]: { ...mapping[direction], [name]: path } };
  const others = mapping.added.filter((other) => other.name !== name);
  return { ...mapping, added: path ? [...others, { ...link, path }] : others };
}

/** The amount comes from the lines, and the others would be emptied when no quote is primary. */
const KEPT_ON_OPPORTUNITY = /^(Amount|Name|StageName|CloseDate|CurrencyIsoCode|Headroom_Key__c)$/i;
/** These make up the amount, or tell Headroom which line it is. */
const KEPT_ON_LINE = /^(Quantity|UnitPrice|TotalPrice|Discount|Headroom_(Key|Line)__c)$/i;

/** Why the org's field cannot serve the link, if it cannot. */
export function problemOf(link: FieldLink, field: { type: string; updateable: boolean } | undefined): string | null {
  if (link.path === null) return null;
  if (!field) return 'The org has no such field, or the integration user cannot see it.';
  if (!holdsKind(field.type, link.kind))
    return `It is of the type ${field.type}, and ${FIELD_KINDS[link.kind].label} is needed.`;
  if (!isWritten(link)) return null;
  if ((link.direction === 'line' ? KEPT_ON_LINE : KEPT_ON_OPPORTUNITY).test(link.path))
    return 'Headroom may not overwrite this field.';
  return field.updateable ? null : 'The integration user cannot write to it.';
}
