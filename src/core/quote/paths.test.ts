import { expect, test } from 'vitest';
import { type Routable, routeByState } from './paths.ts';

const draft: Routable = {
  id: 'ID',
  quote_type: 'ELA',
  deal_type: 'NB',
  status_id: 'INCOMPLETE',
  pre_archive_status_id: null,
  is_coterm: false,
  is_renewal: false,
};

test.each<[Partial<Routable>, string]>([
  [{}, '/cpq/configure-quote/ID/ELA'],
  [{ status_id: 'SH_HW_CONFIG' }, '/cpq/configure-sh-hw/ID/ELA'],
  [{ status_id: 'TNC' }, '/cpq/terms-condition/ID/ELA'],
  [{ status_id: 'PENDING_APPROVAL' }, '/cpq/quote-summary/ID/ELA'],
  [{ quote_type: 'LEGACY' }, '/cpq/legacy-quote-summary/ID/LEGACY'],
  [{ deal_type: 'R', is_renewal: true }, '/cpq/configure-renewal-quote/ID/R'],
  [{ deal_type: 'R', is_renewal: true, is_coterm: true }, '/cpq/configure-renewal-coterm-quote/ID/R'],
  [{ deal_type: 'R', is_renewal: true, status_id: 'TNC' }, '/cpq/terms-condition/ID/ELA'],
  [{ status_id: 'ARCHIVED', pre_archive_status_id: 'TNC' }, '/cpq/terms-condition/ID/ELA'],
  [{ status_id: 'ARCHIVED', pre_archive_status_id: 'BUDGETARY' }, '/cpq/quote-summary/ID/ELA'],
])('%o is routed to %s', (state, path) => {
  expect(routeByState({ ...draft, ...state }, false)).toBe(path);
});

test('with the configure steps suppressed, only an issued quote has a route', () => {
  expect(routeByState(draft, true)).toBeNull();
  expect(routeByState({ ...draft, status_id: 'APPROVED' }, true)).toBe('/cpq/quote-summary/ID/ELA');
});
