import { groupBy } from '../../../foundation/collections/group-by.ts';
import { isCurrency } from '../../../foundation/money/currencies.ts';
import { formatDate } from '../../../foundation/time/format.ts';
import { lastDayOf } from '../../../reference/pricing/model/periods.ts';
import { MAX_MONTHS } from '../../../reference/pricing/model/types.ts';
import { yearIndexOf, yearsOf } from '../../../reference/quote-fields/term.ts';
import type { ContractRow } from '../../contracts/import-operations.ts';
import type { SourceRecord } from '../source/objects.ts';
import { MAX_NUMBER_LENGTH, rowsToStore } from './deals.ts';
import { isPositive, isPrice, scaled, wholeOf } from './figures.ts';
import { currencyOf, dealKey, type Planning } from './planning.ts';
import { perCalendar, type Products } from './products.ts';

type Contract = SourceRecord<'Contract'>;
type Subscription = SourceRecord<'SBQQ__Subscription__c'>;
type Head = Pick<ContractRow, 'number' | 'account' | 'start_date' | 'end_date' | 'currency_code'>;

interface Holding {
  record: Subscription;
  sku: string;
  quantity: number;
  unit_price: string;
  start: string;
  end: string;
}

/** Gives a reason if the contract cannot be imported. */
function headOf(planning: Planning, contract: Contract): Head | string {
  const {
    ContractNumber,
    id,
    AccountId: account,
    StartDate: start_date,
    EndDate,
    ContractTerm,
    Status = '',
  } = contract;
  const [number, months, currency_code] = [ContractNumber ?? id, wholeOf(ContractTerm), currencyOf(planning, contract)];
  const end_date =
    EndDate ?? (start_date && months && months > 0 && months <= MAX_MONTHS ? lastDayOf(start_date, months) : undefined);
  if (/draft|approval|cancel|terminat/i.test(Status)) return `Its status is ${Status}.`;
  if (!number || number.length > MAX_NUMBER_LENGTH || !account)
    return 'It needs an account, and a number of at most 40 characters.';
  if (!start_date || !end_date || end_date < start_date || end_date > lastDayOf(start_date, MAX_MONTHS))
    return 'It needs a start, and an end within 60 months of that.';
  if (end_date < planning.target.today) return `It ended on ${formatDate(end_date)}.`;
  return isCurrency(currency_code)
    ? { number, account, start_date, end_date, currency_code }
    : 'Its currency is not known.';
}

function holdingOf(record: Subscription, head: Head, products: Products): Holding | string {
  const [product, quantity] = [products.get(record.Product), wholeOf(record.Quantity)];
  const { NetPrice, ProrateMultiplier, TerminatedDate } = record;
  const start = record.SegmentStartDate ?? record.StartDate ?? record.SubscriptionStartDate ?? head.start_date;
  const end = record.SegmentEndDate ?? record.EndDate ?? record.SubscriptionEndDate ?? head.end_date;
  if (!product) return 'Its product is not imported.';
  if (TerminatedDate) return `It was terminated as of ${formatDate(TerminatedDate)}.`;
  if (quantity === undefined) return 'Its quantity is not a whole number.';
  if (start > head.end_date || end < head.start_date || end < start) return 'Its dates lie outside its contract.';
  if (!isPositive(ProrateMultiplier)) return 'It has no prorate multiplier, so its price for a year is not known.';
  const unit_price = perCalendar(product, scaled(NetPrice ?? '-1', 1, ProrateMultiplier, 12));
  if (quantity > 0 && !isPrice(unit_price)) return 'Its net price is missing or negative.';
  return {
    record,
    sku: product.sku,
    quantity,
    unit_price,
    start: start < head.start_date ? head.start_date : start,
    end,
  };
}

/** Takes units that were given back off the subscription that they revise, and then off the newest of their product. */
function netReductions({ ledger }: Planning, holdings: readonly Holding[]): void {
  const bought = groupBy(
    holdings.filter(({ quantity }) => quantity > 0).sort((left, right) => right.start.localeCompare(left.start)),
    ({ sku }) => sku,
  );
  for (const { record, sku, quantity, start, end } of holdings.filter((each) => each.quantity < 0)) {
    const isRevised = (holding: Holding): number => Number(holding.record === record.RevisedSubscription);
    const running = (bought.get(sku) ?? []).filter((holding) => holding.start <= end && holding.end >= start);
    let left = -quantity;
    for (const holding of running.sort((first, second) => isRevised(second) - isRevised(first))) {
      const taken = Math.min(left, holding.quantity);
      holding.quantity -= taken;
      left -= taken;
      if (taken > 0)
        ledger.carry(
          holding.record,
          `It is imported with the units that remain after the amendment of ${formatDate(start)}.`,
        );
    }
    if (left === -quantity) ledger.leaveOut(record, 'It gives back units that the contract does not hold.');
    else ledger.carry(record, 'Its units are taken off the earlier subscription, for the whole of that term.');
  }
}

function rowOf(
  { ledger }: Planning,
  head: Head,
  { record, sku, quantity, unit_price, start, end }: Holding,
): ContractRow {
  const years = yearsOf({ contract_start_date: head.start_date, contract_end_date: head.end_date });
  const lastYear = yearIndexOf(years, end);
  const lastDay = years[lastYear]?.end ?? head.end_date;
  ledger.carry(
    record,
    lastDay !== end && `It ends with its contract year, on ${formatDate(lastDay)}, and not on ${formatDate(end)}.`,
  );
  const afterEnd = lastYear + 1 < years.length && { [`quantity_${lastYear + 2}`]: 0 };
  return { row: 0, ...head, sku, quantity, unit_price, line_start_date: start, ...afterEnd };
}

/** Gives the rows for the contract import. Each line's price is the net price, with all discounts already taken. */
export function planContracts(planning: Planning, products: Products): ContractRow[] {
  const { records, ledger } = planning;
  return [...groupBy(records.SBQQ__Subscription__c, ({ Contract }) => Contract)].flatMap(([contract, lines]) => {
    if (!contract) return [];
    const head = headOf(planning, contract);
    if (typeof head === 'string')
      return ledger.leaveOut(contract, head) ?? ledger.leaveOut(lines, `Its contract is not imported. ${head}`) ?? [];
    const holdings = lines.flatMap((line) => {
      const holding = holdingOf(line, head, products);
      if (typeof holding !== 'string') return [holding];
      ledger.carry(contract, 'Some of its subscriptions are left out.');
      return ledger.leaveOut(line, holding) ?? [];
    });
    ledger.leaveOut(
      holdings.filter(({ quantity }) => quantity === 0).map(({ record }) => record),
      'It has no units.',
    );
    netReductions(planning, holdings);
    if (
      lines.some(
        ({ PartnerDiscount, DistributorDiscount }) => isPositive(PartnerDiscount) || isPositive(DistributorDiscount),
      )
    ) {
      ledger.carry(
        contract,
        'It was sold through partners, but is imported without them, at the prices after their discounts.',
      );
    }
    const rows = holdings.filter(({ quantity }) => quantity > 0).map((holding) => rowOf(planning, head, holding));
    if (rows.length === 0)
      return (
        ledger.leaveOut([contract, ...lines], 'The contract has no running subscription that can be imported.') ?? []
      );
    const content = rows.map((row) => JSON.stringify(row)).sort();
    return rowsToStore(planning, { key: dealKey('contract', head.number), head: contract, lines, rows, content });
  });
}
