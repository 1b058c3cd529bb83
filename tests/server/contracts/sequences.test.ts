// Random sequences of actions on one account's contracts, checked against a model after every step.
// To search for faults, run more of them: CONTRACT_SEEDS=1-200. To repeat one that failed: CONTRACT_SEEDS=17.
import { test } from 'vitest';
import { ACTIONS } from './model/actions.ts';
import { INVARIANTS, reportTotals } from './model/invariants.ts';
import { startStage, type World, worldOf } from './model/world.ts';

const STEPS = 45;
const [first = 1, last = first] = (process.env.CONTRACT_SEEDS ?? '1-3').split('-').map(Number);
const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, { weight }]) => Array<string>(weight).fill(name));

const stage = await startStage();
const bookingsOf = ({ model }: World) => model.deals.filter((deal) => deal.stage === 'booked').length;

test.each(Array.from({ length: last - first + 1 }, (_, index) => first + index))(
  'sequence %i keeps every invariant',
  async (seed) => {
    const world = worldOf(stage, seed);
    const reportBefore = await reportTotals(world);
    const taken: string[] = [];
    let checking = '';
    try {
      while (taken.length < STEPS) {
        const [name, bookings] = [world.random.pick(WEIGHTED)!, bookingsOf(world)];
        checking = `the action "${name}"`;
        if ((await ACTIONS[name]!.run(world)) === false) continue;
        taken.push(name);
        const observed = {
          stored: await world.contractsOf(world.account.id),
          reportBefore,
          hasBookingChanged: bookingsOf(world) !== bookings,
        };
        for (const [invariant, check] of Object.entries(INVARIANTS)) {
          checking = `"${invariant}"`;
          await check(world, observed);
        }
      }
    } catch (error) {
      error.message = `In ${checking}, after ${taken.join(', ')}: ${error.message}`;
      throw error;
    }
  },
);
