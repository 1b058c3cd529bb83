import { addDays, addMonths, dateIn } from '../../../src/core/foundation/time/dates.ts';
import { type Org, recordId } from '../../crm/org/org.ts';
import { addOpportunity, demoOrg } from '../company/crm-records.ts';
import { DEMO_OPPORTUNITIES, type DemoOpportunity } from '../company/opportunities.ts';
import { recordAdder } from './add-record.ts';
import { addCpqCatalog } from './catalog.ts';
import { addCpqContracts, addCpqQuotes } from './deals.ts';

const FIRST_OPPORTUNITY_SERIAL = 5_000_000;

/** The demo's org with its Salesforce CPQ records, none of which Headroom has imported yet. */
export function demoOrgWithCpq(now: string): Org {
  const org = demoOrg(now);
  const start = addMonths(`${dateIn(now).slice(0, 8)}01`, -8);
  function addWonDeal(index: number, like: DemoOpportunity, name: string): string {
    const fields = { StageName: 'Closed Won', CloseDate: addDays(start, -1) };
    const id = recordId('Opportunity', FIRST_OPPORTUNITY_SERIAL + index);
    return addOpportunity(org, id, { ...like, name, fields }, `${start}T12:00:00.000Z`).Id;
  }

  const add = recordAdder(org);
  const products = addCpqCatalog(add);
  addCpqContracts(add, products, start);
  addCpqQuotes(add, products, start, {
    direct: addWonDeal(0, DEMO_OPPORTUNITIES.directNorthAmerica, 'Sampleton: edge gateways'),
    twoTier: addWonDeal(1, DEMO_OPPORTUNITIES.twoTierEmea, 'Musterwerke: endpoint agents'),
  });
  return org;
}
