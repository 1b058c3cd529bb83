import { groupBy } from '../../foundation/collections/group-by.ts';
import { listOf } from '../../foundation/text/words.ts';
import { addDays } from '../../foundation/time/dates.ts';
import { formatDate } from '../../foundation/time/format.ts';
import type { ContractChange } from '../../quote/changes/contract-change.ts';
import type { QuoteLine } from '../../quote/line.ts';
import type { Quote } from '../../quote/quote.ts';
import { CHANNEL_LABELS, DEAL_TYPE_LABELS, type DealType } from '../../reference/quote-fields/fields.ts';
import { dateRangeOf, termOf, yearlyQuantities, yearsOf } from '../../reference/quote-fields/term.ts';
import {
  channelOf,
  type Contract,
  type ContractLine,
  type ContractWithLines,
  type Purpose,
  PURPOSE_LABELS,
} from './contract.ts';
import { renewableLines, renewalStart } from './renewal.ts';
import { compareUsage, type Usage } from './true-up.ts';

/** What a quote does to contracts. Only a renewal concerns more than one. */
export interface Link {
  purpose: Purpose;
  usage: Usage | null;
  contracts: ContractWithLines[];
  /** The position of the contracts' newest line when the quote was worked out. */
  last_position: number;
  /** For a quote that renews what is left of a renewed contract, the successor that its lines will join. */
  joins: Contract | null;
  /** On a change or an early renewal. The contract of an early renewal is given as it will be once it has ended. */
  change: ContractChange | null;
}

type Draft = Pick<Quote, 'account_id' | 'account_name' | 'fields'> & { lines: readonly QuoteLine[] };

const DEAL_TYPES_OF: Record<Purpose, DealType[]> = {
  renewal: ['R'],
  true_up: ['TU'],
  mid_term: ['U', 'C', 'E'],
  change: ['E', 'U', 'C'],
};

/** A change is valid only for the state of the contract that it was worked out from. */
export function isOutdated({ change, contracts, last_position }: Link): boolean {
  const entries = contracts.flatMap(({ lines }) => lines.flatMap((line) => [line, ...(line.credits ?? [])]));
  return change !== null && entries.reduce((last, { position }) => Math.max(last, position), 0) !== last_position;
}

/** The lines that have lost units on the contract's last day since a renewal was worked out. */
export function reducedSince({ lines, end_date }: ContractWithLines, lastPosition: number): ContractLine[] {
  return lines.filter(({ calendar, credits = [] }) =>
    credits.some((credit) => calendar !== 'ONE_TIME' && credit.position > lastPosition && credit.end_date === end_date),
  );
}

function renewalProblem({ fields, lines }: Draft, contract: ContractWithLines, link: Link): string | undefined {
  const hasLinesLeft = renewableLines(contract).some(({ position }) => position <= link.last_position);
  if (contract.successor_id && !(link.joins && hasLinesLeft)) return `${contract.number} has already been renewed.`;
  const [reduced] = reducedSince(contract, link.last_position);
  if (reduced)
    return `${contract.number} has less ${reduced.sku} than when this renewal was worked out. Bring the renewal up to date as a draft.`;
  const predecessors = new Map(contract.lines.map((line) => [line.id, line]));
  const due = addDays(contract.end_date, 1);
  for (const line of lines) {
    const predecessor = predecessors.get(line.contract_line_id ?? '');
    if (predecessor?.decided_by) return `${predecessor.sku} of ${contract.number} has already been renewed.`;
    const carriesOn = predecessor && !line.parent_id && !line.contracted?.is_step;
    if (carriesOn && (line.start_date ?? fields.contract_start_date) !== due) {
      return `${line.sku} must start on ${formatDate(due)}, the day after ${contract.number} ends.`;
    }
  }
  if (termOf(fields).end < due)
    return `This quote must end after ${formatDate(contract.end_date)}, when ${contract.number} ends.`;
  return undefined;
}

/** Whatever products a renewal holds, a later start would leave days uncovered, and an earlier one would cover them twice. */
function renewalTermProblem(draft: Draft, { contracts, joins }: Link): string | undefined {
  const start = renewalStart(contracts);
  if (draft.fields.contract_start_date !== start)
    return `This renewal must start on ${formatDate(start)}, the day after ${contracts[0]?.number} ends.`;
  return joins ? additionProblem(draft, joins) : undefined;
}

function trueUpProblem({ fields, lines }: Draft, contract: ContractWithLines, usage: Usage): string | undefined {
  const stretches = groupBy(compareUsage(contract, usage), ({ line }) => line.sku);
  const [term, years] = [termOf(fields), yearsOf(fields)];
  const chargesTooMuch = (line: QuoteLine): boolean => {
    const { start, end } = dateRangeOf(line, term);
    const quantity = Math.max(...yearlyQuantities(line, years));
    return (stretches.get(line.sku) ?? []).some(
      (each) => each.start_date <= end && each.end_date >= start && each.shortfall < quantity,
    );
  };
  const line = lines.find((each) => each.contract_line_id !== undefined && chargesTooMuch(each));
  return (
    line &&
    `${contract.number} has gained ${line.sku} since this true-up was worked out. Measure again and raise a new one.`
  );
}

function additionProblem({ fields }: Draft, contract: Contract): string | undefined {
  const { number, start_date, end_date } = contract;
  const { start, end } = termOf(fields);
  if (start < start_date || end !== end_date)
    return `An addition to ${number} must start within it, and end with it on ${formatDate(end_date)}.`;
  const channel = channelOf(contract);
  if (fields.sales_channel === channel) return undefined;
  return `This quote adds to ${number}, so its sales channel must be ${CHANNEL_LABELS[channel]}.`;
}

function dealTypeProblem({ fields }: Draft, purpose: Purpose): string | undefined {
  const allowed = DEAL_TYPES_OF[purpose];
  if (allowed.includes(fields.deal_type)) return undefined;
  const labels = allowed.map((type) => DEAL_TYPE_LABELS[type]);
  return `This quote is a ${PURPOSE_LABELS[purpose].toLowerCase()}, so its deal type must be ${listOf(labels, 'or')}.`;
}

/** Contracted prices were worked out for the quote's years, and another start would move lines into other years. */
function startProblem({ fields, lines }: Draft, start: string): string | undefined {
  if (fields.contract_start_date === start || !lines.some(({ contract_line_id }) => contract_line_id)) return undefined;
  return `To keep its contracted prices, this quote must start on ${formatDate(start)}.`;
}

function problemWith(draft: Draft, contract: ContractWithLines, link: Link): string | undefined {
  const { purpose, usage } = link;
  if (contract.account_id !== draft.account_id) return `${contract.number} is not a contract of ${draft.account_name}.`;
  if (contract.currency_code !== draft.fields.currency_code)
    return `${contract.number} is in ${contract.currency_code}, and this quote must be too.`;
  if (purpose === 'renewal') return renewalProblem(draft, contract, link);
  const problem = additionProblem(draft, contract) ?? startProblem(draft, contract.start_date);
  return problem ?? (usage ? trueUpProblem(draft, contract, usage) : undefined);
}

/** Why a quote cannot go ahead against its contracts as they stand now. */
export function contractProblem(draft: Draft, link: Link | null): string | undefined {
  const known = new Set(link?.contracts.flatMap(({ lines }) => lines.map(({ id }) => id)));
  const orphan = draft.lines.find(
    ({ contract_line_id }) => contract_line_id !== undefined && !known.has(contract_line_id),
  );
  if (orphan) return `The contract line behind ${orphan.sku} is no longer there. Remove the line.`;
  if (!link) return undefined;
  if (isOutdated(link))
    return `${link.change?.contract_number} has changed since this quote was worked out. Bring the quote up to date as a draft.`;
  return (
    dealTypeProblem(draft, link.purpose) ??
    link.contracts.map((contract) => problemWith(draft, contract, link)).find(Boolean) ??
    (link.purpose === 'renewal' ? renewalTermProblem(draft, link) : undefined)
  );
}
