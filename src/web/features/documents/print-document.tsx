import { Fragment, type ReactNode } from 'react';
import { INK, type QuoteDocument } from '../../../core/features/documents/model.ts';
import { type PaperTable, tablesOf } from '../../../core/features/documents/price-rows.ts';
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
.ruled tbody { break-inside: avoid; }
.ruled .continued td { padding-top: 0; border-top: 0; }
.item td:first-child, .heading, .subtotal, .total { font-weight: 600; }
.heading, .total { background: ${INK.tint}; color: ${INK.accent}; }
.ruled + small { margin-top: 6pt; }
.listed { padding-left: 18pt; text-indent: -12pt; }
.signing { break-inside: avoid; }
.signers { display: grid; grid-template-columns: 1fr 1fr; gap: 16pt; }
.signers small { margin-top: 20pt; border-top: 0.5pt solid ${INK.muted}; }
`;

function RuledTable({ title, columns, groups, notes }: PaperTable): ReactNode {
  const classOf = (index: number): string | undefined => (columns[index]?.isFigure ? 'figure' : undefined);
  return (
    <>
      <h2>{title}</h2>
      <table className="ruled">
        <thead>
          <tr>
            {columns.map(({ header, width }, index) => (
              <th key={header} className={classOf(index)} style={{ width: `${width}%` }}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map((rows, group) => (
          <tbody key={group}>
            {rows.map(({ kind, cells: [first, ...rest], detail }, row) => (
              <tr key={row} className={kind}>
                <td colSpan={columns.length - rest.length}>
                  {first}
                  {detail && <small>{detail}</small>}
                </td>
                {rest.map((text, index) => (
                  <td key={index} className={classOf(index + 1)}>
                    {text}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {notes.map((note) => (
        <small key={note}>{note}</small>
      ))}
    </>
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
      <dl style={{ gridTemplateColumns: 'repeat(4, 1fr)' }}>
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

function Closing({ clauses, link, signing }: QuoteDocument): ReactNode {
  return (
    <>
      {clauses.length > 0 && <h2>Terms and conditions</h2>}
      {clauses.map(({ title, text }) => (
        <Fragment key={title}>
          <h3>{title}</h3>
          {parseWording(text).map(({ marker, spans }, index) => (
            <p key={index} className={marker ? 'listed' : undefined}>
              {marker && `${marker}\u2002`}
              <TextRuns runs={spans} />
            </p>
          ))}
        </Fragment>
      ))}
      {link && <h3>Further information: {link}</h3>}
      {signing && (
        <div className="signing">
          <h2>Signatures</h2>
          <p>{signing.instruction}</p>
          <div className="signers">
            {signing.signers.map(({ name, blanks }, index) => (
              <div key={index}>
                <h3>For {name}</h3>
                {blanks.map((blank) => (
                  <small key={blank}>{blank}</small>
                ))}
              </div>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

export function printDocument(document: QuoteDocument): void {
  const { title, reference, letterhead, watermark } = document;
  printView({
    title: `${title} ${reference}`,
    corner: letterhead.name,
    footer: [letterhead.name, ...letterhead.lines].join(' · '),
    css: CSS,
    content: (
      <>
        {watermark && <div className="watermark">{watermark}</div>}
        <Opening {...document} />
        {tablesOf(document).map((table) => (
          <RuledTable key={table.title} {...table} />
        ))}
        <Closing {...document} />
      </>
    ),
  });
}
