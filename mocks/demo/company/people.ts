import type { Role } from '../../../src/core/reference/identity/roles.ts';

export const DEMO_PASSWORD = 'headroom-demo';

/** The reseller that the partner's own user works for. */
export const DEMO_RESELLER = { id: '001000000000101AAA', name: 'Beispiel Systemhaus GmbH' };
export const DEMO_DISTRIBUTOR = { id: '001000000000201AAA', name: 'Muster Distribution B.V.' };

export interface DemoUser {
  email: string;
  name: string;
  title: string;
  roles: Role[];
  /** Assigned to the first role. */
  regions?: string[];
  partner_account_id?: string;
}

const EVERY_REGION = ['North America', 'Americas', 'LATAM', 'EMEA', 'APJ'];

function person(login: string, name: string, title: string, roles: Role[], rest: Partial<DemoUser> = {}): DemoUser {
  return { email: `${login}@example.com`, name, title, roles, ...rest };
}

export const DEMO_USERS: readonly DemoUser[] = [
  person('rep', 'Robin Sample', 'Seller', ['SALES_USER']),
  person('rep2', 'Remy Placeholder', 'Another seller', ['SALES_USER']),
  person('director', 'Dana Example', 'Sales director', ['SALES_DIRECTOR'], { regions: EVERY_REGION }),
  person('director2', 'Devi Mockford', 'Sales director, APJ only', ['SALES_DIRECTOR'], { regions: ['APJ'] }),
  person('rvp', 'Rene Specimen', 'Regional vice president', ['RVP'], { regions: EVERY_REGION }),
  person('dealdesk', 'Drew Testa', 'Deal desk, and approval admin', ['DEAL_DESK', 'DEAL_DESK_ADMIN']),
  person('dealdesk2', 'Dale Standin', 'Deal desk', ['DEAL_DESK']),
  person('finance', 'Frankie Fictive', 'Finance', ['FINANCE_APPROVER', 'FINANCE_MANAGER', 'MARGIN_USER']),
  person('legal', 'Lee Lorem', 'Legal', ['LEGAL_MANAGER']),
  person('cro', 'Casey Notional', 'CRO', ['CRO']),
  person('cfo', 'Cameron Figment', 'CFO', ['CFO', 'MARGIN_USER']),
  person('services', 'Sasha Dummett', 'Professional services approver', ['CUST_SUCCESS_TEAM']),
  person('ops', 'Ola Ipsum', 'Commercial operations', ['COMMS_OPS_MANAGER']),
  person('channel', 'Charlie Muster', 'Channel manager', ['CAM'], { regions: ['EMEA'] }),
  person('gam', 'Gale Madeup', 'Global account manager', ['GAM']),
  person('renewals', 'Riley Pretend', 'Renewals', ['CSM_RENEWALS', 'RENEWAL_USER', 'COTERM_USER', 'SALES_USER'], {
    regions: EVERY_REGION,
  }),
  person('partner', 'Pat Beispiel', "A reseller's own user", ['SALES_USER'], { partner_account_id: DEMO_RESELLER.id }),
  person('distributor', 'Dale Muster', "A distributor's own user", ['SALES_USER'], {
    partner_account_id: DEMO_DISTRIBUTOR.id,
  }),
  person('catalog', 'Kit Template', 'Catalog admin', ['CATALOG_ADMIN']),
  person('viewer', 'Val Demo', 'Catalog user', ['CATALOG_USER']),
  person('it', 'Indy Stub', 'IT and CRM admin', ['IT_ADMIN']),
  person('useradmin', 'Uma Filler', 'User admin', ['USER_ADMIN']),
  person('admin', 'Alex Imaginary', 'Root admin', ['ROOT_ADMIN']),
];
