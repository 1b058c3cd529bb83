import { availableParallelism, cpus, totalmem, type } from 'node:os';

export interface Row {
  work: string;
  measured: string;
  against: string;
  ratio?: number;
  target?: string;
  /** Absent for a figure that has no target. */
  holds?: boolean;
}

type Unit = 'ms' | 'MB' | 'kB' | 'bytes';
type Figure = [value: number, of: string];

export function amount(value: number, unit: Unit) {
  const decimals = unit === 'bytes' || value >= 100 ? 0 : value >= 1 ? 1 : 2;
  return `${value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals })} ${unit}`;
}

function sides(unit: Unit, ...figures: [Figure, Figure]) {
  const [measured, against] = figures.map(([value, of]) => `${amount(value, unit)} ${of}`.trim()) as [string, string];
  return { measured, against };
}

/** The first figure as a multiple of the second. */
export function times(work: string, unit: Unit, figure: Figure, base: Figure, most?: number): Row {
  const row = { work, ...sides(unit, figure, base), ratio: figure[0] / base[0] };
  return most === undefined ? row : { ...row, target: `at most ${most}`, holds: row.ratio <= most };
}

export function timesAsFast(work: string, milliseconds: number, peer: Figure, least: number): Row {
  const ratio = peer[0] / milliseconds;
  return { work, ...sides('ms', [milliseconds, ''], peer), ratio, target: `at least ${least}`, holds: ratio >= least };
}

const tableLine = (cells: string[]) => `| ${cells.join(' | ')} |`;

export const TABLE_HEAD = `${tableLine(['Work', 'Measured', 'Against', 'Ratio', 'Target', 'Holds'])}\n|---|---|---|--:|---|---|`;

export function tableRow({ work, measured, against, ratio, target = 'none', holds }: Row) {
  const verdict = holds === undefined ? '' : holds ? 'yes' : '**no**';
  return tableLine([work, measured, against, ratio?.toFixed(2) ?? '', target, verdict]);
}

export function describeMachine(software: Iterable<string>) {
  const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()} with ${Math.round(totalmem() / 2 ** 30)} GB`;
  return `Measured on ${hardware}: ${[type(), `Node ${process.versions.node}`, ...software].join(', ')}.`;
}
