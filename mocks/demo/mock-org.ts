import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The demo company's own org, with its custom fields and its past, or a new org with standard fields only. */
export type MockOrg = 'demo' | 'stock';

export function readMockOrg(value: string = 'demo'): MockOrg {
  if (value === 'demo' || value === 'stock') return value;
  throw new Error(`MOCK_ORG is "${value}". Set it to "stock" or "demo", or leave it out.`);
}

/** Each org keeps its own data, so that one can be tried after the other. */
export function dataFolderOf(org: MockOrg, dataFolder: string): string {
  return org === 'stock' ? join(dataFolder, 'stock') : dataFolder;
}

export function orgFileIn(dataFolder: string): string {
  return join(dataFolder, 'mock-crm.json');
}

/** Both orgs number their records alike, so a database that mirrors one would muddle the other. */
export function holdsOtherOrg(org: MockOrg, dataFolder: string): boolean {
  const hasRun = (which: MockOrg): boolean => existsSync(orgFileIn(dataFolderOf(which, dataFolder)));
  return !hasRun(org) && hasRun(org === 'stock' ? 'demo' : 'stock');
}
