import { expect, test } from 'vitest';
import { exceptionRates } from '../../reference/channel/rates.ts';
import { rateSources } from './rate-sources.ts';

const programme = { reseller_pct: '20', distributor_pct: '5', source: 'Partner programme: Gold' };
const exception = (name: string) => [{ name, family: null, sku: null, discount_pct: '25' }];

test.each([
  [exception('Cloud'), [], 'Partner exception: Cloud', programme.source],
  [[], exception('Stocking'), programme.source, 'Partner exception: Stocking'],
  [exception('Cloud'), exception('Stocking'), 'Partner exception: Cloud', 'Partner exception: Stocking'],
])("each partner's rate names its own source (%#)", (reseller, distributor, reseller_pct, distributor_pct) => {
  const channel = exceptionRates(programme, { reseller, distributor }, { sku: 'A', family: 'F' });
  const fields = { contract_start_date: '2027-01-01', contract_length: 12 };
  expect(rateSources({}, { channel }, fields, { channel: programme })).toEqual({ reseller_pct, distributor_pct });
});
