import { defineEvent } from '../../foundation/audit/event.ts';
import { describeWrites, type Writes } from './cpq-import.ts';

export const cpqImportApplied = defineEvent<Writes>({
  type: 'cpq_import.applied',
  subject: 'cpq_import',
  describe: (writes) => `Imported ${describeWrites(writes)} from Salesforce CPQ`,
});

export const cpqCostsImported = defineEvent<{ costs: { sku: string; unit_cost: string }[] }>({
  type: 'cost.imported',
  subject: 'cost',
  audience: 'margin',
  describe: () => 'Imported costs from Salesforce CPQ',
});
