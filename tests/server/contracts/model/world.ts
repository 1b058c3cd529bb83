import fc from 'fast-check';
import { publishRules } from '../../../support/approvals.ts';
import { startConnectedApp } from '../../crm/connected-app.ts';
import { addCrmAccount, sceneOf } from '../scene.ts';
import type { Model } from './model.ts';

export type Stage = Awaited<ReturnType<typeof startStage>>;
export type World = Stage & { model: Model; random: Random; account: { id: string; name: string } };
export type Random = ReturnType<typeof randomFrom>;

/** The real server and a mock CRM, with no approval rules, so that every submitted quote is approved at once. */
export async function startStage() {
  const { app, salesforce } = await startConnectedApp({ REQUESTS_PER_MINUTE: '1000000' });
  await publishRules(await app.as('admin'), () => ({ rules: [] }));
  return { app, salesforce, ...(await sceneOf(app)) };
}

export function randomFrom(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 5000 });
  const between = (least: number, most: number) => least + (numbers.pop()! % (most - least + 1));
  return {
    between,
    oneIn: (count: number) => between(1, count) === 1,
    pick: <Item>(items: readonly Item[]): Item | undefined =>
      items.length > 0 ? items[between(0, items.length - 1)] : undefined,
  };
}

/** A new account, with nothing on it yet. */
export function worldOf(stage: Stage, seed: number): World {
  const name = `Sequence${seed}Ltd`;
  return {
    ...stage,
    model: { contracts: [], deals: [] },
    random: randomFrom(seed),
    account: { id: addCrmAccount(stage.salesforce, name), name },
  };
}
