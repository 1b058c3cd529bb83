import type { AppSettings } from '../settings/app-settings.ts';
import type { Role } from './roles.ts';

export interface Holder {
  /** Roles held in the user's own right. */
  own: readonly Role[];
  /** Own and delegated roles. */
  all: readonly Role[];
  isPartner: boolean;
  isInCompanyDomain: boolean;
  settings: AppSettings;
}

type Test = (holder: Holder) => boolean;

const holds =
  (...roles: Role[]): Test =>
  ({ all }) =>
    all.some((role) => roles.includes(role));
const owns =
  (...roles: Role[]): Test =>
  ({ own }) =>
    own.some((role) => roles.includes(role));
const holdsBeyond =
  (...roles: Role[]): Test =>
  ({ all }) =>
    all.some((role) => !roles.includes(role));
const both =
  (first: Test, second: Test): Test =>
  (holder) =>
    first(holder) && second(holder);
const either =
  (first: Test, second: Test): Test =>
  (holder) =>
    first(holder) || second(holder);
const staff = (test: Test): Test => both(({ isPartner }) => !isPartner, test);
const administers = (...roles: Role[]): Test => staff(holds('ROOT_ADMIN', ...roles));

const anyone: Test = () => true;
/** Holders of only these roles cannot see quotes, so they cannot approve one. */
export const ROLES_WITHOUT_QUOTES: Role[] = ['CATALOG_ADMIN', 'CATALOG_USER', 'USER_ADMIN', 'IT_ADMIN'];
const seeQuotes = holdsBeyond(...ROLES_WITHOUT_QUOTES);
export const QUOTING_ROLES: Role[] = ['DEAL_DESK', 'SALES_USER', 'GAM', 'CSM_RENEWALS', 'CAM', 'RVP'];
const createQuote = owns(...QUOTING_ROLES);
const marginIsOpen = either(holds('DEAL_DESK'), ({ settings }) => !settings.margin_calc_controlled_introduction);
const renewalsAreOn: Test = ({ settings }) => settings.cpq_renewals_trueups !== 'disabled';

const CAPABILITIES = {
  see_quotes: seeQuotes,
  see_all_quotes: administers(
    'DEAL_DESK',
    'DEAL_DESK_ADMIN',
    'FINANCE_MANAGER',
    'FINANCE_APPROVER',
    'VP_FINAMCE',
    'CFO',
    'LEGAL_MANAGER',
    'SR_CORP_COUNSEL',
    'COMMS_OPS_DIRECTOR',
    'COMMS_OPS_MANAGER',
    'GENERAL_MANAGER',
    'CEO',
    'CRO',
  ),
  /** Approval details, headroom, standard prices and internal comments. */
  see_internal_details: staff(seeQuotes),
  create_quote: createQuote,
  create_direct_quote: staff(owns('DEAL_DESK', 'SALES_USER', 'GAM', 'RVP')),
  create_coterm_quote: staff(both(renewalsAreOn, holds('DEAL_DESK', 'COTERM_USER'))),
  copy_quote: either(
    createQuote,
    owns(
      'LOGISTIC_MANAGER',
      'LEGAL_MANAGER',
      'SR_CORP_COUNSEL',
      'CUST_SUCCESS_TEAM',
      'VP_FINAMCE',
      'CEO',
      'CFO',
      'GENERAL_MANAGER',
      'CRO',
      'GAM_GM',
      'MARGIN_CONTRIBUTOE',
      'FINANCE_APPROVER',
      'FINANCE_MANAGER',
    ),
  ),
  lock_quote: staff(
    owns(
      'DEAL_DESK',
      'COMMS_OPS_DIRECTOR',
      'COMMS_OPS_MANAGER',
      'ROOT_ADMIN',
      'CATALOG_ADMIN',
      'IT_ADMIN',
      'DEAL_DESK_ADMIN',
    ),
  ),
  download_docx: staff(
    owns(
      'COMMS_OPS_DIRECTOR',
      'COMMS_OPS_MANAGER',
      'DEAL_DESK',
      'DEAL_DESK_ADMIN',
      'IT_ADMIN',
      'CATALOG_ADMIN',
      'ROOT_ADMIN',
      'GENERAL_MANAGER',
      'SALES_DIRECTOR',
    ),
  ),
  /** Edit any quote, reassign approvals, book, void and reverse. */
  run_deal_desk: staff(holds('DEAL_DESK')),
  /**
   * Report what the ERP did with an order. Commercial operations have it too, so that an integration's user need not
   * see margin.
   */
  report_orders: staff(holds('DEAL_DESK', 'COMMS_OPS_DIRECTOR', 'COMMS_OPS_MANAGER')),
  pure_quoter: staff(holdsBeyond('SES', 'SALES_USER', 'CSM_RENEWALS', 'CATALOG_ADMIN', 'CATALOG_USER')),
  see_margin: staff(both(marginIsOpen, holds('DEAL_DESK', 'MARGIN_USER', 'MARGIN_CONTRIBUTOE'))),
  edit_margin: staff(both(marginIsOpen, holds('DEAL_DESK', 'MARGIN_CONTRIBUTOE'))),
  work_renewals: staff(both(renewalsAreOn, holds('RENEWAL_USER', 'DEAL_DESK'))),
  see_reports: staff(holds('DEAL_DESK')),
  see_catalog: administers('CATALOG_ADMIN', 'CATALOG_USER'),
  /** Look products up, for quoting or in the catalog. */
  find_products: either(seeQuotes, holds('CATALOG_ADMIN', 'CATALOG_USER')),
  manage_catalog: administers('CATALOG_ADMIN'),
  manage_tax_rates: administers('FINANCE_MANAGER', 'VP_FINAMCE', 'CFO'),
  /** Each part of the import needs a capability of its own too. */
  import_cpq: administers('CATALOG_ADMIN', 'DEAL_DESK'),
  manage_exchange_rates: administers('FINANCE_MANAGER', 'VP_FINAMCE', 'CFO'),
  manage_approvals: administers('DEAL_DESK_ADMIN'),
  simulate_approvals: administers('DEAL_DESK_ADMIN', 'DEAL_DESK'),
  manage_terms: administers('LEGAL_MANAGER', 'SR_CORP_COUNSEL', 'DEAL_DESK_ADMIN'),
  manage_channel: administers('DEAL_DESK_ADMIN', 'COMMS_OPS_DIRECTOR', 'COMMS_OPS_MANAGER'),
  manage_promotions: administers('DEAL_DESK_ADMIN', 'COMMS_OPS_DIRECTOR', 'COMMS_OPS_MANAGER'),
  manage_broadcasts: administers('DEAL_DESK_ADMIN', 'COMMS_OPS_DIRECTOR', 'COMMS_OPS_MANAGER'),
  manage_settings: administers('IT_ADMIN'),
  /** Export, compare and apply configuration files. Each area of them also needs its own capability. */
  transfer_configuration: administers(
    'IT_ADMIN',
    'DEAL_DESK_ADMIN',
    'CATALOG_ADMIN',
    'LEGAL_MANAGER',
    'SR_CORP_COUNSEL',
    'COMMS_OPS_DIRECTOR',
    'COMMS_OPS_MANAGER',
    'FINANCE_MANAGER',
    'VP_FINAMCE',
    'CFO',
  ),
  manage_users: administers('USER_ADMIN'),
  download_users: both(administers('USER_ADMIN'), ({ isInCompanyDomain }) => isInCompanyDomain),
  /** Look colleagues up by name. */
  find_users: staff(anyone),
  delegate: staff(anyone),
  impersonate: staff(owns('ROOT_ADMIN')),
} satisfies Record<string, Test>;

export type Capability = keyof typeof CAPABILITIES;

export const ALL_CAPABILITIES = Object.keys(CAPABILITIES) as Capability[];

export function capabilitiesOf(holder: Holder): Capability[] {
  return ALL_CAPABILITIES.filter((capability) => CAPABILITIES[capability](holder));
}

export function can(user: { capabilities: readonly Capability[] }, capability: Capability): boolean {
  return user.capabilities.includes(capability);
}
