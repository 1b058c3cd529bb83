import { strFromU8, unzipSync } from 'fflate';
import { extractText, getDocumentProxy } from 'unpdf';
import { quoteApproval } from '../../src/core/features/approvals/operations.ts';
import { getQuote } from '../../src/core/quote/operations.ts';
import type { Client } from './client.ts';

const spaced = (text: string) => text.replace(/\s+/g, ' ').trim();

/** The text of each page, with single spaces between words and cells. */
export async function pdfPages(bytes: Uint8Array) {
  return (await extractText(await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }))).text.map(spaced);
}

export async function pdfText(bytes: Uint8Array) {
  return (await pdfPages(bytes)).join(' ');
}

/** The XML of a part such as `document` or `header1`, or nothing when the file has no such part. */
export function docxPart(bytes: Uint8Array, part: string) {
  const file = unzipSync(bytes)[`word/${part}.xml`];
  return file ? strFromU8(file) : '';
}

export function docxText(bytes: Uint8Array) {
  const entities: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
  const text = docxPart(bytes, 'document')
    .replace(/<\/w:p>|<w:(br|tab)\/>/g, ' ')
    .replace(/<[^>]+>/g, '');
  return spaced(
    text.replace(/&(#?)(\w+);/g, (_entity, isCode, name) => (isCode ? String.fromCharCode(name) : entities[name]!)),
  );
}

/** Has the demo's approvers approve, each in their turn. */
export async function approveFully(as: (login: string) => Promise<Client>, quote_id: string) {
  const dealDesk = await as('dealdesk2');
  const current = async () => (await dealDesk.call(getQuote, { id: quote_id })).quote;
  for (const login of ['director', 'services', 'rvp', 'dealdesk2', 'finance', 'legal', 'cro', 'cfo']) {
    const { status_id, version } = await current();
    if (status_id !== 'PENDING_APPROVAL') break;
    const approver = await as(login);
    const task = (await approver.call(quoteApproval, { quote_id }).catch(() => null))?.my_tasks[0];
    if (task) await approver.call(quoteApproval, { action: 'approve', quote_id, version, task_id: task.task_id });
  }
  return current();
}
