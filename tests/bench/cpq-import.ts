import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { applyCpqImport, getCpqImport, listCpqImportRecords } from '../../src/core/features/cpq-import/operations.ts';
import { type Client, signIn } from '../support/client.ts';
import { sendExport } from '../support/cpq-imports.ts';
import { editUser, grant } from '../support/users.ts';
import { cpqExport } from './data/cpq-export.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf } from './measure.ts';
import { times } from './report.ts';

const POLL_MS = 50;

async function compareSizes(work: string, rounds: number, measure: (rows: number) => Promise<number>) {
  const ms = await interleave({ warmUps: 0, rounds }, { small: () => measure(10_000), large: () => measure(100_000) });
  return [times(work, 'ms', [ms.large, 'for 100,000 rows'], [ms.small, 'for 10,000'], 12)];
}

export function cpqCheck() {
  return compareSizes('`check-cpq`', 3, async (rows) => {
    const folder = mkdtempSync(join(tmpdir(), 'cpq-export-'));
    for (const [object, text] of Object.entries(cpqExport(rows))) writeFileSync(join(folder, `${object}.csv`), text);
    let printed = '';
    const args = ['dist/server/cli.js', 'check-cpq', folder, '--currency=USD'];
    const ms = await millisecondsOf(
      () => (printed = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout),
    );
    rmSync(folder, { recursive: true });
    const { skipped, reconciliation } = JSON.parse(printed);
    assert.deepEqual([skipped, reconciliation.equal], [[], (38 * rows) / 100]);
    return ms;
  });
}

async function waitFor(user: Client, id: string, status: string) {
  for (;;) {
    const cpqImport = await user.call(getCpqImport, { id });
    assert.equal(cpqImport.failure, null);
    assert(!cpqImport.is_outdated);
    if (cpqImport.status === status) return cpqImport;
    await setTimeout(POLL_MS);
  }
}

export function cpqImport(lab: Lab) {
  return compareSizes('Uploading, previewing and applying a Salesforce CPQ export', 1, async (rows) => {
    const { url } = await lab.start(await lab.demo());
    await editUser(await signIn(url, 'admin'), 'catalog@example.com', {
      roles: [grant('CATALOG_ADMIN'), grant('DEAL_DESK')],
    });
    const [user, files] = [await signIn(url, 'catalog'), cpqExport(rows)];
    return millisecondsOf(async () => {
      const sent = await sendExport(user, files);
      await waitFor(user, sent.id, 'REVIEW');
      assert.deepEqual((await user.call(listCpqImportRecords, { id: sent.id, outcome: 'LEFT_OUT' })).slice(0, 1), []);
      await user.call(applyCpqImport, sent);
      await waitFor(user, sent.id, 'APPLIED');
    });
  });
}
