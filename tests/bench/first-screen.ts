import { FIRST_SCREENS, loadFirstScreen, MAX_SCRIPT_BYTES } from '../support/first-screens.ts';
import type { Lab } from './lab.ts';
import { amount, type Row } from './report.ts';

/** The demo takes five ports in a row, so the system cannot choose them. */
const PORT = Number(process.env.BENCH_PORT ?? 4800);

export async function firstScreen(lab: Lab) {
  const { url } = await lab.start({ ...(await lab.demo()), PORT: String(PORT) }, 'demo');
  const browser = await lab.browser();
  const rows: Row[] = [];
  for (const screen of FIRST_SCREENS) {
    const { bytes, servedBadly } = await loadFirstScreen(
      browser,
      { app: url, crm: `http://127.0.0.1:${PORT + 1}` },
      screen,
    );
    rows.push({
      work: `Script for ${screen.name}`,
      measured: amount(bytes / 1000, 'kB'),
      against: servedBadly.length > 0 ? `${servedBadly.length} files not compressed or not cached` : '',
      target: `at most ${amount(MAX_SCRIPT_BYTES / 1000, 'kB')}`,
      holds: bytes <= MAX_SCRIPT_BYTES && servedBadly.length === 0,
    });
  }
  return rows;
}
