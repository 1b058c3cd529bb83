import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import formbody from '@fastify/formbody';
import Fastify from 'fastify';
import { registerApi } from './api/routes.ts';
import type { Crm, CrmSettings } from './org/crm.ts';
import { createOrg, type Org, type OrgSettings } from './org/org.ts';
import { registerDeveloperPages } from './pages/developer/routes.ts';
import { registerPages } from './pages/routes.ts';

/** Salesforce takes a file of up to 50 MB as base64 in a JSON body. */
const BODY_LIMIT = 50 * 1024 * 1024;

export interface CrmOptions {
  settings: CrmSettings;
  org: Org;
  /** Any free one, unless given. */
  port?: number;
  /** Where the org is kept after each change. */
  file?: string;
  now?: () => string;
}

export interface RunningCrm {
  url: string;
  crm: Crm;
  close: () => Promise<void>;
}

/** A file from an earlier version gains the objects and the settings that it lacks. */
export function readOrg(file: string, settings: OrgSettings): Org | undefined {
  if (!existsSync(file)) return undefined;
  const stored = JSON.parse(readFileSync(file, 'utf8')) as Org;
  const empty = createOrg({}, settings);
  return { ...empty, ...stored, removed: settings.removed, tables: { ...empty.tables, ...stored.tables } };
}

function writeOrg(file: string, org: Org): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, JSON.stringify(org));
  renameSync(`${file}.new`, file);
}

/** A Salesforce org on loopback: OAuth, the REST API, and record pages that frame Headroom. */
export async function startCrm({ settings, org, port = 0, file, now }: CrmOptions): Promise<RunningCrm> {
  const clock = now ?? (() => new Date().toISOString());
  const crm: Crm = { settings, org, now: clock, fault: null, apiCalls: 0, cursors: [], tokenGeneration: 0 };
  const app = Fastify({ forceCloseConnections: true, bodyLimit: BODY_LIMIT });
  await app.register(formbody);
  if (file) {
    writeOrg(file, org);
    app.addHook('onSend', async ({ method, url }) => {
      if (method !== 'GET' && !url.includes('/oauth2/')) writeOrg(file, crm.org);
    });
  }
  await app.register(async (scope) => registerApi(scope, crm));
  registerPages(app, crm);
  registerDeveloperPages(app, crm);
  return { url: await app.listen({ port, host: '127.0.0.1' }), crm, close: () => app.close() };
}
