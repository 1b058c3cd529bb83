import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { INK } from '../../../../core/features/documents/model.ts';

/** Lets pictures and fonts load before the page is handed to the printer. */
const PRINT_DELAY_MS = 250;
const PRODUCT_TITLE = 'Headroom';

const PAPER = `
@page { size: A4; margin: 12mm 15mm 14mm; @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); font: 7.5pt system-ui, sans-serif; color: ${INK.muted}; } }
* { box-sizing: border-box; print-color-adjust: exact; }
body { --accent: ${INK.accent}; margin: 0; font: 9pt/1.4 'Segoe UI', Roboto, Arial, sans-serif; color: ${INK.text}; overflow-wrap: anywhere; }
h1, h2, h3, p, dl, dd { margin: 0; }
h1 { font-size: 15pt; }
h2 { margin: 16pt 0 6pt; font-size: 11.5pt; color: var(--accent); break-after: avoid; }
h3 { margin-top: 7pt; font-size: 9pt; break-after: avoid; }
small { display: block; font-size: 7.5pt; font-weight: 400; color: ${INK.muted}; }
table { font: inherit; width: 100%; border-collapse: collapse; table-layout: fixed; }
td, th { padding: 0; text-align: left; vertical-align: top; }
.bar { display: flex; justify-content: space-between; gap: 12pt; padding: 4pt 7pt; font-size: 8pt; }
thead .bar { margin-bottom: 12pt; background: var(--accent); color: white; font-weight: 600; }
tfoot .bar { position: fixed; inset: auto 0 0; background: ${INK.tint}; color: ${INK.muted}; }
tfoot td { height: 30pt; }
.ruled { font-size: 8.5pt; font-variant-numeric: tabular-nums; }
.ruled tr { break-inside: avoid; }
.ruled :is(td, th) { padding: 3pt 5pt; border-top: 0.5pt solid ${INK.rule}; white-space: pre-line; }
.ruled th { border-top: 0; border-bottom: 1pt solid var(--accent); background: ${INK.tint}; color: var(--accent); }
`;

interface PrintJob {
  /** In the header bar, and the name that a saved PDF is offered. */
  title: string;
  /** At the right of the header bar. */
  corner?: string;
  footer: string;
  /** Plain elements, without Fluent. A table of the class `ruled` gets rules and a repeated header. */
  content: ReactNode;
  /** More style rules for the content. */
  css?: string;
}

/** Browsers repeat a table's head and foot on every page, which makes them the bars. */
function PrintedPage({ title, corner, footer, content }: PrintJob): ReactNode {
  return (
    <table role="presentation">
      <thead>
        <tr>
          <td>
            <div className="bar">
              <span>{title}</span>
              <span>{corner}</span>
            </div>
          </td>
        </tr>
      </thead>
      <tbody>
        <tr>
          <td>{content}</td>
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <td>
            <div className="bar">{footer}</div>
          </td>
        </tr>
      </tfoot>
    </table>
  );
}

let removeLastFrame: (() => void) | undefined;

/** Prints on A4 from a hidden frame, so that nothing of the screen around it reaches the paper. */
export function printView(job: PrintJob): void {
  // Some browsers go on reading the frame after `print` has returned, so it stays until the next print.
  removeLastFrame?.();
  const frame = Object.assign(document.createElement('iframe'), { title: 'Print view', inert: true });
  Object.assign(frame.style, { position: 'fixed', width: '0', height: '0', border: '0', visibility: 'hidden' });
  document.body.append(frame);
  const paper = frame.contentWindow as Window & typeof globalThis;

  // A constructed sheet needs no nonce.
  const sheet = new paper.CSSStyleSheet();
  sheet.replaceSync(PAPER + (job.css ?? ''));
  paper.document.adoptedStyleSheets = [sheet];
  const root = createRoot(paper.document.body);
  flushSync(() => root.render(<PrintedPage {...job} />));

  document.title = paper.document.title = job.title;
  const timer = setTimeout(() => {
    paper.print();
    document.title = PRODUCT_TITLE;
  }, PRINT_DELAY_MS);
  removeLastFrame = () => {
    clearTimeout(timer);
    root.unmount();
    frame.remove();
  };
}
