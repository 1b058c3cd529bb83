import { groupBy } from '../../../foundation/collections/group-by.ts';
import { PARTS } from '../cpq-import.ts';
import type { SourceRecord } from '../source/objects.ts';
import { isPrice } from './figures.ts';
import { currencyOf, type Planning, takeIfChanged } from './planning.ts';
import { perCalendar, type Products } from './products.ts';

export interface Cost {
  sku: string;
  unit_cost: string;
  is_hardware: boolean;
}

/** Gives the costs to store. No reason names an amount, since the admin may not be allowed to see costs. */
export function planCosts(planning: Planning, products: Products): Cost[] {
  const { records, target, ledger } = planning;
  if (!target.parts.includes('costs')) return ledger.leaveOut(records.SBQQ__Cost__c, PARTS.costs.withheld) ?? [];

  function isUsable(cost: SourceRecord<'SBQQ__Cost__c'>): boolean | undefined {
    if (cost.Active === false) return ledger.leaveOut(cost, 'It is inactive.');
    if (currencyOf(planning, cost) !== 'USD') return ledger.leaveOut(cost, 'Headroom keeps costs in USD only.');
    return isPrice(cost.UnitCost ?? '') || ledger.leaveOut(cost, 'Its amount is missing or negative.');
  }

  return [...groupBy(records.SBQQ__Cost__c.filter(isUsable), ({ Product }) => products.get(Product))].flatMap(
    ([product, own]) => {
      if (!product) return [];
      const { sku, delivery_type } = product;
      const [unit_cost, other] = new Set(own.map(({ UnitCost = '0' }) => perCalendar(product, UnitCost)));
      if (delivery_type === 'SUPPORT')
        return ledger.leaveOut(own, 'Headroom costs support by the number of cases.') ?? [];
      if (!unit_cost || other) {
        return (
          ledger.leaveOut(
            own,
            `${sku} has ${own.length} active costs that differ. If they are in several currencies, export CurrencyIsoCode too.`,
          ) ?? []
        );
      }
      for (const cost of own) ledger.carry(cost);
      return takeIfChanged(planning, `cost ${sku}`, unit_cost)
        ? [{ sku, unit_cost, is_hardware: delivery_type === 'HARDWARE' }]
        : [];
    },
  );
}
