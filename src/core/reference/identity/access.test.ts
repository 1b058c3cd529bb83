import { describe, expect, test } from 'vitest';
import { type AppSettings, settingsFrom } from '../settings/app-settings.ts';
import { can, type Capability, capabilitiesOf } from './capabilities.ts';
import { currentMenuId } from './current-menu.ts';
import { isLocalPath, landingPath } from './landing.ts';
import { menusFor } from './menus.ts';
import { mergeRoles } from './merge-roles.ts';
import { type Role, type RoleEntry, roleSchema } from './roles.ts';
import type { Actor } from './user.ts';

interface Circumstances {
  lent?: Role[];
  is_approver?: boolean;
  isPartner?: boolean;
  settings?: Partial<AppSettings>;
}

function holder(own: Role[], { lent = [], is_approver = false, isPartner = false, settings }: Circumstances = {}) {
  const facts = { own, all: [...own, ...lent], isPartner, isInCompanyDomain: true };
  return {
    capabilities: capabilitiesOf({ ...facts, settings: { ...settingsFrom([]), ...settings } }),
    is_approver,
  } as Actor;
}
const rolesWith = (capability: Capability) => roleSchema.options.filter((role) => can(holder([role]), capability));
const menuIds = (user: Actor) => menusFor(user).map(({ id }) => id);
const landing = (user: Actor, previous?: string) => landingPath(user, menusFor(user), previous);

describe('capabilities', () => {
  test('there are 32 roles', () => expect(roleSchema.options).toHaveLength(32));

  test.each<[Capability, string]>([
    ['see_margin', 'DEAL_DESK MARGIN_USER MARGIN_CONTRIBUTOE'],
    ['edit_margin', 'DEAL_DESK MARGIN_CONTRIBUTOE'],
    ['create_quote', 'DEAL_DESK SALES_USER GAM CSM_RENEWALS CAM RVP'],
    ['create_direct_quote', 'DEAL_DESK SALES_USER GAM RVP'],
    ['create_coterm_quote', 'DEAL_DESK COTERM_USER'],
    ['lock_quote', 'DEAL_DESK COMMS_OPS_DIRECTOR COMMS_OPS_MANAGER ROOT_ADMIN CATALOG_ADMIN IT_ADMIN DEAL_DESK_ADMIN'],
    [
      'download_docx',
      'COMMS_OPS_DIRECTOR COMMS_OPS_MANAGER DEAL_DESK DEAL_DESK_ADMIN IT_ADMIN CATALOG_ADMIN ROOT_ADMIN GENERAL_MANAGER SALES_DIRECTOR',
    ],
    ['download_users', 'USER_ADMIN ROOT_ADMIN'],
    ['impersonate', 'ROOT_ADMIN'],
  ])('%s belongs to %s', (capability, roles) => {
    expect(rolesWith(capability).sort()).toEqual(roles.split(' ').sort());
  });

  test('a delegated role shows margin, but does not create, copy, lock, download or impersonate', () => {
    const { capabilities } = holder(['SES'], { lent: ['DEAL_DESK', 'ROOT_ADMIN'] });
    expect(capabilities).toContain('see_margin');
    for (const own of ['create_quote', 'copy_quote', 'lock_quote', 'download_docx', 'impersonate']) {
      expect(capabilities).not.toContain(own);
    }
  });

  test("no role shows a partner's user anything internal", () => {
    expect(holder(roleSchema.options, { isPartner: true }).capabilities).toEqual([
      'see_quotes',
      'create_quote',
      'copy_quote',
      'find_products',
    ]);
  });
});

test('a delegated role widens the one held, and any other is added and flagged', () => {
  const entry = (value: Role, assignment_value: string[], is_deligated_role = false): RoleEntry => ({
    value,
    assignment: 'REGION',
    assignment_value,
    is_deligated_role,
  });
  const own = [entry('RVP', ['EMEA'])];
  expect(mergeRoles(own, [entry('RVP', ['EMEA', 'APJ']), entry('CAM', ['APJ'])])).toEqual([
    entry('RVP', ['EMEA', 'APJ']),
    entry('CAM', ['APJ'], true),
  ]);
  expect(own).toEqual([entry('RVP', ['EMEA'])]);
});

describe('menus', () => {
  test('follow the roles', () => {
    expect(menuIds(holder(['SALES_USER']))).toEqual(['CPQ', 'CPQ_OVERVIEW', 'CPQ_QUOTES']);
    expect(menuIds(holder(['SALES_USER'], { is_approver: true }))).toContain('CPQ_QUOTE_APPROVALS');
    expect(menuIds(holder(['CATALOG_USER']))).toEqual(['COMM_CAT', 'COMM_CAT_CATALOG']);
    expect(menuIds(holder(['CATALOG_ADMIN']))).toEqual([
      'COMM_CAT',
      'COMM_CAT_CATALOG',
      'COMM_CAT_PRODUCT_HIERARCHY',
      'COMM_CAT_BUNDLES',
      'COMM_CAT_PRICING',
      'COMM_CAT_TRANSLATIONS',
      'COMM_CAT_CPQ_IMPORT',
      'ADMIN',
      'ADMIN_PROMOTE',
    ]);
    expect(menuIds(holder(['DEAL_DESK']))).toEqual(expect.arrayContaining(['CPQ_RENEWALS_TRUEUPS', 'CPQ_REPORTS']));
    expect(menuIds(holder(['DEAL_DESK'], { settings: { cpq_renewals_trueups: 'disabled' } }))).not.toContain(
      'CPQ_RENEWALS_TRUEUPS',
    );
  });

  test.each([
    ['/cpq/grid/quotes/006A/ref', 'CPQ_QUOTES'],
    ['/any/grid/quote-approvals/ref', 'CPQ_QUOTE_APPROVALS'],
    ['/cpq/approve-quote/1/ref', 'CPQ_QUOTE_APPROVALS'],
    ['/cpq/terms-condition/1/ELA', 'CPQ_QUOTES'],
    ['/cpq/terms-condition', 'POLICY_RATES'],
    ['/cpq/configure-renewal-quote/1/R', 'CPQ_RENEWALS_TRUEUPS'],
    ['/cpq/account/001A/ref', 'CPQ_RENEWALS_TRUEUPS'],
    ['/cpq/user-profile/ref', undefined],
  ])('%s marks %s', (path, id) => {
    expect(currentMenuId(menusFor(holder(['ROOT_ADMIN', 'DEAL_DESK'])), path)).toBe(id);
  });

  test('a renewal quote marks Quotes for someone who has no Renewals', () => {
    const menus = menusFor(holder(['SALES_USER'], { isPartner: true }));
    expect(currentMenuId(menus, '/cpq/configure-renewal-quote/1/ref')).toBe('CPQ_QUOTES');
  });
});

describe('landing', () => {
  test("is the start of the user's work", () => {
    expect(landing(holder(['SALES_USER']))).toBe('/cpq/grid/quotes/ref');
    expect(landing(holder(['RVP'], { is_approver: true }))).toBe('/cpq/grid/quote-approvals/ref');
    expect(landing(holder(['CATALOG_ADMIN']))).toBe('/commcat/grid/catalog/ref');
    expect(landing(holder(['USER_ADMIN']))).toBe('/admin/users/ref');
    expect(landing(holder([]))).toBe('/no-menus');
  });

  test('returns to where the user was, unless they may not be there', () => {
    expect(landing(holder(['SALES_USER']), '/embed/sign-in?x=1#y')).toBe('/embed/sign-in?x=1#y');
    expect(landing(holder(['CFO']), '/cpq/create-quote/new/ref')).toBe('/cpq/grid/quotes/ref');
    expect(landing(holder(['CATALOG_USER']), '/cpq/grid/quotes/ref')).toBe('/commcat/grid/catalog/ref');
    expect(landing(holder(['SALES_USER']), '/login?x')).toBe('/cpq/grid/quotes/ref');
  });

  test.each(['//other.example', '/\\other.example', '/\t/other.example', 'https://other.example', ''])(
    '%j is not a path of this site',
    (path) => {
      expect(isLocalPath(path)).toBe(false);
    },
  );
});
