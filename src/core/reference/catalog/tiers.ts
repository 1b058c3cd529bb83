import { compareDecimals, trimDecimal } from '../../foundation/money/decimal.ts';
import { MAX_UNITS } from '../../foundation/money/quantity.ts';
import { readNumber } from '../../foundation/spreadsheets/read-number.ts';
import type { Tiers } from '../pricing/model/types.ts';
import { tiersSchema } from './product.ts';

export const TIER_MODE_LABELS: Record<Tiers['mode'], string> = { RANGE: 'Range', SLAB: 'Slab' };

const EXAMPLE = 'Write them like "Range: 1000 = 5% | 5000 = 12.50", or "None".';

export function tiersProblem({ bands }: Tiers): string | undefined {
  if (bands.length === 0) return 'Tiers need at least one band.';
  if (bands.some(({ discount_pct, unit_price }) => (discount_pct === undefined) === (unit_price === undefined))) {
    return 'Each band needs either a discount or a unit price.';
  }
  const isOutOfOrder = bands.some(({ from }, index) => from <= (bands[index - 1]?.from ?? 0) || from > MAX_UNITS);
  return isOutOfOrder
    ? 'Each band must start at a higher quantity than the one before it, up to 1,000,000,000.'
    : undefined;
}

/** "Range: 1000 = 5% | 5000 = 12.5". Equal tiers give equal text, and no tiers give none. */
export function tiersToText(tiers: Tiers | null | undefined): string {
  if (!tiers) return '';
  const bands = tiers.bands.map(({ from, discount_pct, unit_price = '' }) =>
    discount_pct === undefined ? `${from} = ${trimDecimal(unit_price)}` : `${from} = ${trimDecimal(discount_pct)}%`,
  );
  return `${TIER_MODE_LABELS[tiers.mode]}: ${bands.join(' | ')}`;
}

function bandOf(text: string): Tiers['bands'][number] | undefined {
  const [from = '', amount = '', extra] = text.split('=').map((part) => part.trim());
  const written = readNumber(amount);
  if (extra !== undefined || !/^(\d+|\d{1,3}([., ]\d{3})+)$/.test(from) || !written || written.isNegative) return;
  // An export writes a point, so that is the decimal mark. "1,250" could be either, and is refused.
  if (written.point && written.comma && amount.includes(',')) return;
  const value = written.point ?? written.comma;
  const start = Number(from.replace(/\D/g, ''));
  if (written.unit === '%') return { from: start, discount_pct: value };
  return written.unit === '' ? { from: start, unit_price: value } : undefined;
}

/** The reverse of `tiersToText`. Null is "None". */
export function tiersFromText(text: string): { tiers: Tiers | null } | { problem: string } {
  if (/^none$/i.test(text)) return { tiers: null };
  const [, mode = '', bands = ''] = /^(range|slab) ?:(.*)$/i.exec(text) ?? [];
  const { data: tiers } = tiersSchema.safeParse({ mode: mode.toUpperCase(), bands: bands.split(/[|;]/).map(bandOf) });
  if (!tiers) return { problem: `The tiers cannot be read. ${EXAMPLE}` };
  const problem = tiersProblem(tiers);
  return problem ? { problem } : { tiers };
}

export function hasBandAbove(tiers: Tiers | null, listPrice: string): boolean {
  return tiers?.bands.some(({ unit_price }) => unit_price && compareDecimals(unit_price, listPrice) > 0) ?? false;
}
