import { escapeWording } from '../../../reference/clause-library/wording.ts';
import type { Block, Row, SignaturesBlock } from '../blocks.ts';
import { type Locale, localeOf } from '../messages/locale.ts';
import type { QuoteDocument } from '../model.ts';
import type { Signed } from '../signature.ts';

/** What happened to a document between its sending and its last signature. */
export interface SigningRecord {
  sent_at: string;
  handed_over_by: string | null;
  opened_at: string | null;
  buyer: Signed;
  countersigner: Signed | null;
  purchase_order: string;
  order_file: { name: string; sha256: string } | null;
  document_sha256: string;
}

function signatureBlock(
  { parties, letterhead }: QuoteDocument,
  record: SigningRecord,
  { say, instant }: Locale,
): SignaturesBlock {
  function boxOf(
    party: string,
    { name, title, signed_at, signature }: Signed,
    more: string[],
  ): SignaturesBlock['signers'][number] {
    const lines = [name, title, instant(signed_at, 'UTC'), ...more];
    return {
      name: say('signFor', { name: party }),
      blanks: [],
      signed: { signature: signature ?? { kind: 'TYPED', text: '' }, lines },
    };
  }
  const { buyer, countersigner, purchase_order } = record;
  const order = purchase_order ? [`${say('purchaseOrder')}: ${purchase_order}`] : [];
  const signers = [
    boxOf(parties[0]?.name ?? '', buyer, order),
    ...(countersigner ? [boxOf(letterhead.name, countersigner, [])] : []),
  ];
  return { kind: 'signatures', title: say('signatures'), instruction: say('signedElectronically'), signers };
}

function certificate(record: SigningRecord, { say, instant }: Locale): Block[] {
  const { sent_at, handed_over_by, opened_at, buyer, countersigner, order_file } = record;
  const step = (what: string, who: string, detail: string, when: string): Row => ({
    kind: 'item',
    cells: [what, who, instant(when, 'UTC')],
    details: ['', detail],
  });
  const signing = (what: string, { name, title, email, signed_at, signature }: Signed): Row =>
    step(what, `${name}, ${title}`, signature ? `${email} · ${say(`signature${signature.kind}`)}` : email, signed_at);
  const rows = [
    step(say('stepSent'), buyer.email, handed_over_by ? say('handedOverBy', { email: handed_over_by }) : '', sent_at),
    opened_at && step(say('stepOpened'), buyer.email, '', opened_at),
    signing(say(buyer.signature ? 'stepSigned' : 'acceptedBy'), buyer),
    countersigner && signing(say('stepCountersigned'), countersigner),
  ].flatMap((row) => row || []);
  const columns = [{ header: say('step') }, { header: say('person') }, { header: say('time'), is_figure: true }];
  const passages = [
    { title: null, text: escapeWording(say('certificateScope')) },
    { title: say('hashOfSigned'), text: record.document_sha256 },
    ...(order_file ? [{ title: say('hashOfOrder', { name: order_file.name }), text: order_file.sha256 }] : []),
  ];
  return [
    { kind: 'table', title: say('certificate'), starts_page: true, columns, rows, notes: [] },
    { kind: 'text', title: null, passages },
  ];
}

/** The issued document with its signature boxes filled in, even if its template has none, and a certificate at the end. */
export function executedDocument(issued: QuoteDocument, record: SigningRecord): QuoteDocument {
  const locale = localeOf(issued.language);
  const boxes = issued.blocks.findIndex(({ kind }) => kind === 'signatures');
  const blocks = issued.blocks.toSpliced(
    boxes < 0 ? issued.blocks.length : boxes,
    1,
    signatureBlock(issued, record, locale),
  );
  return { ...issued, blocks: [...blocks, ...certificate(record, locale)] };
}
