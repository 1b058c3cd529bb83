import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import {
  getApprovalPolicy,
  getBacktest,
  saveApprovalDraft,
  startBacktest,
} from '../../../src/core/features/approvals/policy-operations.ts';
import { applyPriceList, getPriceList, uploadPriceList } from '../../../src/core/features/price-lists/operations.ts';
import { addDays } from '../../../src/core/foundation/time/dates.ts';
import type { Client } from '../../support/client.ts';
import { DAYS } from './grow-company.ts';

/** In the company of 100,000 quotes. */
const REVISIONS_A_DAY = 50;

/** Drafts rules that route some past quotes otherwise, so that a backtest has something to list. */
export async function draftOtherRules(dealDesk: Client) {
  const { version, policy } = await dealDesk.call(getApprovalPolicy, {});
  const rules = policy.rules.map((rule) => ({ ...rule, is_active: rule.id !== 'director-discount' }));
  await dealDesk.call(saveApprovalDraft, { version, policy: { ...policy, rules } });
}

/** Gives the milliseconds that the job ran for, without its wait in the queue. */
export async function runBacktest(dealDesk: Client, database: pg.Client, revisionCount: number) {
  const from = addDays(new Date().toISOString().slice(0, 10), 10 - DAYS);
  const { id } = await dealDesk.call(startBacktest, { from, to: addDays(from, revisionCount / REVISIONS_A_DAY - 1) });
  async function leaves(status: string) {
    const query =
      'select from jobs join approval_backtests on job_id = jobs.id where approval_backtests.id = $1 and status = $2';
    while ((await database.query(query, [id, status])).rowCount) await sleep(3);
    return performance.now();
  }
  const [start, end] = [await leaves('waiting'), await leaves('running')];
  const { result } = await dealDesk.call(getBacktest, { id });
  assert.equal(result?.revision_count, revisionCount);
  assert(result.rerouted_count > 0);
  return end - start;
}

/** Uploads, previews and applies a price list of new products. */
export async function importProducts(admin: Client, length: number) {
  const prefix = randomUUID().slice(0, 6).toUpperCase();
  const rows = Array.from(
    { length },
    (_, n) => `${prefix}-${n},Imported probe ${n},USD,${10 + (n % 900)}.50,Network Monitoring,Subscription,Annual`,
  );
  const csv = ['SKU,Name,Currency,List price,Product family,Delivery type,Calendar', ...rows].join('\n');
  const { id } = await admin.upload(uploadPriceList, {}, new File([csv], 'prices.csv'));
  async function after(status: string) {
    for (;;) {
      const list = await admin.call(getPriceList, { id });
      assert.equal(list.failure, null);
      if (list.status !== status) return list;
      await sleep(100);
    }
  }
  const { version, preview } = await after('READING');
  assert.equal(preview?.counts.products, length, JSON.stringify(preview?.errors[0]));
  await admin.call(applyPriceList, { id, version });
  assert.equal((await after('APPLYING')).status, 'APPLIED');
}
