import { Fragment, type ReactNode } from 'react';
import type { Block, SignaturesBlock, TableBlock, TextBlock } from '../../../core/features/documents/blocks.ts';
import { localeOf } from '../../../core/features/documents/messages/locale.ts';
import { INK, type QuoteDocument } from '../../../core/features/documents/model.ts';
import { fitTable, orientationOf, TEXT_WIDTH } from '../../../core/features/documents/page-fit.ts';
import { parseWording } from '../../../core/reference/clause-library/wording.ts';
import { printView } from '../../foundation/controls/layout/print-view.tsx';
import { TextRuns } from '../../reference/clause-library/text-runs.tsx';

const CSS = `
.watermark { position: fixed; inset: 0; display: grid; place-items: center; rotate: -45deg; font-size: 72pt; font-weight: 700; color: #b10e1c1a; white-space: nowrap; }
.letterhead { display: flex; justify-content: space-between; align-items: start; gap: 16pt; margin-bottom: 14pt; }
img { max-width: 170pt; max-height: 36pt; }
dl { display: grid; gap: 9pt 16pt; margin-top: 10pt; padding-top: 10pt; border-top: 0.5pt solid ${INK.rule}; white-space: pre-line; }
dt { font-size: 7pt; font-weight: 600; text-transform: uppercase; color: ${INK.muted}; }
.ruled .figure, .ruled :is(.subtotal, .total) td { text-align: right; }
.ruled :is(td, th) { padding: 3pt 0.5em; }
.ruled :is(td, th).figure { white-space: pre; }
.ruled small { font-size: 0.85em; }
.facts > :last-child dd { font-size: 11pt; font-weight: 600; color: var(--accent); }
.highlight { margin-top: 6pt; text-align: right; font-weight: 600; color: var(--accent); }
.cover { padding-top: 25vh; break-after: page; }
.cover h1 { margin: 10pt 0 24pt; font-size: 26pt; color: var(--accent); }
.starts-page { break-before: page; }
.wording { margin-top: 3pt; white-space: pre-line; }
.ruled .continued td { padding-top: 0; border-top: 0; }
.item td:first-child, .heading, .subtotal, .total { font-weight: 600; }
.heading, .total { background: ${INK.tint}; color: var(--accent); }
.notes { margin-top: 6pt; white-space: pre-line; }
.listed { padding-inline-start: 18pt; text-indent: -12pt; }
.signing { break-inside: avoid; }
.signers { display: grid; grid-template-columns: 1fr 1fr; gap: 16pt; }
.signers small { margin-top: 20pt; border-top: 0.5pt solid ${INK.muted}; }
`;

function RuledTable({ table, width }: { table: TableBlock; width: number }): ReactNode {
  const { title, columns, rows, highlight, notes, starts_page } = table;
  const { widths, font_size } = fitTable(table, width);
  const classOf = (index: number): string | undefined => (columns[index]?.is_figure ? 'figure' : undefined);
  return (
    <>
      <h2 className={starts_page ? 'starts-page' : undefined}>{title}</h2>
      <table className="ruled" style={{ fontSize: `${font_size}pt` }}>
        <thead>
          <tr>
            {columns.map(({ header }, index) => (
              <th key={header} className={classOf(index)} style={{ width: `${(100 * (widths[index] ?? 0)) / width}%` }}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ kind, cells, details, depth }, row) => (
            <tr key={row} className={kind}>
              {cells.map((text, index) => (
                <td
                  key={index}
                  className={classOf(index)}
                  colSpan={index === 0 ? columns.length - cells.length + 1 : undefined}
                  style={index === 0 && depth ? { paddingLeft: `${4 + 9 * depth}pt` } : undefined}
                >
                  {text}
                  {details?.[index] && <small>{details[index]}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {highlight && <p className="highlight">{highlight}</p>}
      <small className="notes">{notes.join('\n')}</small>
    </>
  );
}

function Cover({ title, reference, subject, parties: [reader] }: QuoteDocument): ReactNode {
  return (
    <div className="cover">
      <p>{`${title} ${reference}`}</p>
      <h1>{subject}</h1>
      <small>{reader?.role}</small>
      <h3>{reader?.name}</h3>
    </div>
  );
}

function Opening({ letterhead, subject, parties, facts, total }: QuoteDocument): ReactNode {
  return (
    <>
      <div className="letterhead">
        <h1>{subject}</h1>
        {letterhead.logo && <img src={letterhead.logo} alt={letterhead.name} />}
      </div>
      <dl style={{ gridTemplateColumns: 'repeat(3, 1fr)' }}>
        {parties.map(({ role, name, lines }) => (
          <div key={role}>
            <dt>{role}</dt>
            <dd>
              <strong>{name}</strong>
              {`\n${lines.join('\n')}`}
            </dd>
          </div>
        ))}
      </dl>
      <dl className="facts" style={{ gridTemplateColumns: 'repeat(4, 1fr)' }}>
        {[...facts, total].map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Passages({ title, passages, link }: TextBlock): ReactNode {
  return (
    <>
      {title ? <h2>{title}</h2> : <br />}
      {passages.map(({ title, text }, passage) => (
        <Fragment key={passage}>
          {title && <h3>{title}</h3>}
          {parseWording(text).map(({ marker, spans }, index) => (
            <p key={index} dir="auto" className={marker ? 'wording listed' : 'wording'}>
              {marker && `${marker}\u2002`}
              <TextRuns runs={spans} />
            </p>
          ))}
        </Fragment>
      ))}
      {link && <h3>{`${link.label}: ${link.url}`}</h3>}
    </>
  );
}

function Signatures({ title, instruction, signers }: SignaturesBlock): ReactNode {
  return (
    <div className="signing">
      <h2>{title}</h2>
      <p>{instruction}</p>
      <div className="signers">
        {signers.map(({ name, blanks }, index) => (
          <div key={index}>
            <h3>{name}</h3>
            {blanks.map((blank) => (
              <small key={blank}>{blank}</small>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function PrintedBlock({ block, width }: { block: Block; width: number }): ReactNode {
  if (block.kind === 'table') return <RuledTable table={block} width={width} />;
  return block.kind === 'text' ? <Passages {...block} /> : <Signatures {...block} />;
}

export function printDocument(document: QuoteDocument): void {
  const { title, reference, letterhead, watermark, language, colour, has_cover, blocks } = document;
  const orientation = orientationOf(blocks);
  const pageNumber = localeOf(language).say('pageOf', { page: '" counter(page) "', pages: '" counter(pages) "' });
  const page = `@page { size: A4 ${orientation}; @bottom-right { content: "${pageNumber}"; } }`;
  printView({
    title: `${title} ${reference}`,
    corner: letterhead.name,
    footer: [letterhead.name, ...letterhead.lines].join(' · '),
    css: `${CSS} ${page} body { --accent: ${colour}; }`,
    content: (
      <div lang={language}>
        {watermark && <div className="watermark">{watermark}</div>}
        {has_cover && <Cover {...document} />}
        <Opening {...document} />
        {blocks.map((block, index) => (
          <PrintedBlock key={index} block={block} width={TEXT_WIDTH[orientation]} />
        ))}
      </div>
    ),
  });
}
