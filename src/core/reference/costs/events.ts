import { defineEvent } from '../../foundation/audit/event.ts';
import { formatUnitPrice } from '../../foundation/money/format.ts';

export const costOverridden = defineEvent<{ sku: string; unit_cost: string | null; reason: string }>({
  type: 'quote.cost_overridden',
  subject: 'quote',
  audience: 'margin',
  describe: ({ sku, unit_cost, reason }) =>
    unit_cost === null
      ? `Returned ${sku} to its standard cost: ${reason}`
      : `Set the unit cost of ${sku} to $${formatUnitPrice(unit_cost, 'USD')}: ${reason}`,
});
