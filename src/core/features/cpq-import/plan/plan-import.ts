import type { TableChoices, TableQuestion } from '../../../foundation/spreadsheets/reading.ts';
import type { ContractRow, LegacyRow } from '../../contracts/import-operations.ts';
import { type Entry, type Part, PARTS, type Preview, type Proof, type Writes } from '../cpq-import.ts';
import { createFindings, type Problem } from '../source/findings.ts';
import type { SourceFile } from '../source/read-file.ts';
import { readSource } from '../source/read-source.ts';
import { planBundles, type PlannedBundle } from './bundles.ts';
import { planContracts } from './contracts.ts';
import { type Cost, planCosts } from './costs.ts';
import { createLedger, talliesOf } from './ledger.ts';
import type { Planning, Target } from './planning.ts';
import { askForCurrency, planPrices, type Price } from './prices.ts';
import { planProducts, type ProductChanges, type ProductRow, type Products } from './products.ts';
import { provePrices } from './proof.ts';
import { planQuotes } from './quotes.ts';

const MAX_LISTED_PROBLEMS = 100;

/** What applying the import stores. */
export interface Changes {
  products: ProductChanges;
  prices: Price[];
  bundles: PlannedBundle[];
  costs: Cost[];
  contracts: ContractRow[];
  quotes: LegacyRow[];
  remembered: [key: string, value: unknown][];
}

export interface Plan {
  problems: Omit<Problem, 'record'>[];
  questions: TableQuestion[];
  /** One for each record of the source. */
  entries: Entry[];
  /** All that carries over, whether or not Headroom has it already. */
  catalog: { products: ProductRow[]; prices: Price[]; bundles: PlannedBundle[] };
  changes: Changes;
  proof: Proof;
}

function planDeals(planning: Planning, products: Products): Pick<Changes, 'contracts' | 'quotes'> {
  const numbered = <Row>(rows: Row[]): Row[] => rows.map((row, index) => ({ ...row, row: index }));
  if (planning.target.parts.includes('deals')) {
    return { contracts: numbered(planContracts(planning, products)), quotes: numbered(planQuotes(planning, products)) };
  }
  const { Contract, SBQQ__Subscription__c, SBQQ__Quote__c, SBQQ__QuoteLine__c } = planning.records;
  planning.ledger.leaveOut(
    [Contract, SBQQ__Subscription__c, SBQQ__Quote__c, SBQQ__QuoteLine__c].flat(),
    PARTS.deals.withheld,
  );
  return { contracts: [], quotes: [] };
}

/** Works out what an export becomes in Headroom. The same files, choices and target always give the same plan. */
export function planImport(files: readonly SourceFile[], choices: TableChoices, target: Target): Plan {
  const [findings, ledger] = [createFindings(), createLedger()];
  const { records, all } = readSource(files, choices, findings);
  for (const { record, message } of findings.problems) if (record) ledger.leaveOut(record, message);
  const planning: Planning = { records, choices, target, findings, ledger, remembered: new Map() };

  askForCurrency(planning);
  const { products, changes: productChanges } = planProducts(planning);
  const { prices, changes: priceChanges } = planPrices(planning, products);
  const { bundles, changes: bundleChanges } = planBundles(planning, products, prices);
  const changes = {
    products: productChanges,
    prices: priceChanges,
    bundles: bundleChanges,
    costs: planCosts(planning, products),
    ...planDeals(planning, products),
  };
  return {
    problems: findings.problems.map(({ message, wasRead }) => ({ message, wasRead })),
    questions: [...findings.questions.values()],
    entries: all.map(ledger.entryOf),
    catalog: { products: [...new Set(products.values())], prices, bundles },
    changes: { ...changes, remembered: [...planning.remembered] },
    proof: provePrices(planning),
  };
}

export function writesOf({ products, prices, bundles, costs, contracts, quotes }: Changes): Writes {
  const countDeals = (rows: readonly { number: string }[]): number => new Set(rows.map(({ number }) => number)).size;
  return {
    products: products.created.length + products.updated.length,
    prices: prices.length,
    bundles: bundles.length,
    costs: costs.length,
    contracts: countDeals(contracts),
    quotes: countDeals(quotes),
  };
}

export function previewOf({ problems, questions, entries, changes, proof }: Plan, listsDifferences: boolean): Preview {
  return {
    problems: problems.slice(0, MAX_LISTED_PROBLEMS).map(({ message }) => message),
    problem_count: problems.length,
    questions,
    tallies: talliesOf(entries),
    writes: writesOf(changes),
    withheld: (Object.keys(PARTS) as Part[]).filter((part) =>
      entries.some(({ reason }) => reason === PARTS[part].withheld),
    ),
    proof: { lines: proof.lines, equal: proof.equal, is_listed: listsDifferences },
  };
}
