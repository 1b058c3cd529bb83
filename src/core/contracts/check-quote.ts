import { groupBy } from '../collections/group-by.ts';
import type { QuoteLine } from '../quotes/line.ts';
import type { QuoteContent } from '../quotes/quote.ts';
import { addDays } from '../time/dates.ts';
import { formatDate } from '../time/format.ts';
import { spanOf, termOf, yearlyQuantities, yearsOf } from '../workbench/term.ts';
import type { ContractWithLines, Purpose } from './contract.ts';
import { compareUsage, type Usage } from './true-up.ts';

type Draft = Pick<QuoteContent, 'fields' | 'lines'>;

function renewalProblem({ fields, lines }: Draft, contract: ContractWithLines): string | undefined {
  const predecessors = new Map(contract.lines.map((line) => [line.id, line]));
  const due = addDays(contract.end_date, 1);
  for (const line of lines) {
    const predecessor = predecessors.get(line.contract_line_id ?? '');
    if (predecessor?.renewed_by) return `${predecessor.sku} of ${contract.number} has already been renewed.`;
    if (predecessor && !line.parent_id && (line.start_date ?? fields.contract_start_date) !== due) {
      return `${line.sku} must start on ${formatDate(due)}, the day after ${contract.number} ends.`;
    }
  }
  return undefined;
}

function trueUpProblem({ fields, lines }: Draft, contract: ContractWithLines, usage: Usage): string | undefined {
  const stretches = groupBy(compareUsage(contract, usage), ({ line }) => line.sku);
  const [term, years] = [termOf(fields), yearsOf(fields)];
  const chargesTooMuch = (line: QuoteLine): boolean => {
    const { start, end } = spanOf(line, term);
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

function additionProblem({ fields }: Draft, { number, start_date, end_date }: ContractWithLines): string | undefined {
  const { start, end } = termOf(fields);
  if (start >= start_date && end === end_date) return undefined;
  return `An addition to ${number} must start within it, and end with it on ${formatDate(end_date)}.`;
}

/** Why a quote cannot go ahead against its contracts as they stand now. */
export function contractProblem(
  draft: Draft,
  purpose: Purpose | null,
  contracts: readonly ContractWithLines[],
  usage: Usage | null,
): string | undefined {
  const known = new Set(contracts.flatMap(({ lines }) => lines.map(({ id }) => id)));
  const orphan = draft.lines.find(
    ({ contract_line_id }) => contract_line_id !== undefined && !known.has(contract_line_id),
  );
  if (orphan) return `The contract line behind ${orphan.sku} is no longer there. Remove the line.`;
  return contracts
    .map((contract) => {
      if (contract.currency_code !== draft.fields.currency_code)
        return `${contract.number} is in ${contract.currency_code}, and this quote must be too.`;
      if (purpose === 'renewal') return renewalProblem(draft, contract);
      return additionProblem(draft, contract) ?? (usage ? trueUpProblem(draft, contract, usage) : undefined);
    })
    .find(Boolean);
}
