import { type Html, html } from '../../../../src/core/foundation/text/html.ts';
import type { Values } from '../../context/records.ts';
import type { RelatedList } from '../../context/related-lists.ts';
import type { Org } from '../../org/org.ts';
import { type Form, readRecordForm, recordControls } from './record-form.ts';

/** A related list of an opportunity, with the entries that its form shows or was sent with. */
export interface FilledList {
  list: RelatedList;
  entries: Values[];
}

/** Enough to add a reseller and a distributor in one save. */
const EMPTY_ENTRIES = [{}, {}];

const prefixOf = ({ name }: RelatedList, index: number): string => `${name}.${index}.`;

export function listControls(org: Org, { list, entries }: FilledList): Html {
  const rows = [...entries, ...EMPTY_ENTRIES].map((entry, index) =>
    recordControls(org, list.object, entry, prefixOf(list, index)),
  );
  return html`<section class="stack" aria-label="${list.title}">
    <h2>${list.title}</h2>
    ${rows}
  </section>`;
}

/** An entry that names no account or person is left out, which is also how one is removed. */
export function readListForm(org: Org, list: RelatedList, form: Form): FilledList {
  const entries: Values[] = [];
  for (let index = 0; prefixOf(list, index) + list.member in form; index++) {
    entries.push(readRecordForm(org, list.object, form, prefixOf(list, index)));
  }
  return { list, entries: entries.filter((entry) => entry[list.member]) };
}
