import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { configurator } from '../../src/core/reference/configurator/library.ts';
import { largeBundle } from './data/large-bundle.ts';
import type { Lab } from './lab.ts';
import { interleave, millisecondsOf } from './measure.ts';
import { loadPeer } from './peers.ts';
import { timesAsFast } from './report.ts';

type Model = ReturnType<typeof largeBundle>;

/** MiniSat, asked about each option that earlier solutions have not shown both in and out. */
function peerOf(Logic, { groups, constraints }: Model, ids: string[]) {
  const solver = new Logic.Solver();
  for (const id of ids) solver.getVarNum(id);
  for (const { parent, min, max, options } of groups) {
    const own = options.map(({ id }) => id);
    assert(min <= 1 || min === own.length, 'The peer is given only groups of none, one, any or all.');
    assert(max === 1 || max >= own.length, 'The peer is given only groups of none, one, any or all.');
    const needed = min === 1 ? Logic.or(own) : Logic.and(own);
    if (min > 0) solver.require(parent ? Logic.implies(parent, needed) : needed);
    if (max === 1) solver.require(Logic.atMostOne(own));
    if (parent) for (const id of own) solver.require(Logic.implies(id, parent));
  }
  for (const { when_all, then_any } of constraints) solver.require(Logic.or(when_all.map(Logic.not), then_any));
  return (clicked: string) => {
    const ranges = Object.fromEntries(ids.map((id) => [id, { min: 1, max: 0 }]));
    function ask(...also: string[]) {
      const values = solver.solveAssuming(Logic.and(clicked, ...also))?.getMap();
      if (values) for (const id of ids) ranges[id]![values[id] ? 'max' : 'min'] = Number(values[id]);
    }
    ask();
    for (const id of ids) {
      if (ranges[id]!.max === 0) ask(id);
      if (ranges[id]!.min === 1) ask(Logic.not(id));
    }
    return ranges;
  };
}

/** BUNDLE_MODEL names a JSON file to use in place of the generated model. It must have no quantities or resources. */
export async function configuratorClick(lab: Lab) {
  const path = process.env.BUNDLE_MODEL;
  const model: Model = path ? JSON.parse(readFileSync(path, 'utf8')) : largeBundle();
  const ids = model.groups.flatMap(({ options }) => options.map(({ id }) => id));
  const bundle = configurator(model);
  const opening = bundle.choose({});
  assert(opening.valid);
  const free = ids.filter((id) => opening.options[id]!.min < opening.options[id]!.max);
  const clicked = free[free.length >> 1]!;
  const askPeer = peerOf(loadPeer(lab, 'logic-solver'), model, ids);

  let [ourAnswer, peerAnswer]: unknown[] = [];
  const ms = await interleave(
    { warmUps: 0, rounds: 3 },
    {
      ours: () => millisecondsOf(() => (ourAnswer = bundle.choose({ [clicked]: 1 }))),
      peer: () => millisecondsOf(() => (peerAnswer = { valid: true, options: askPeer(clicked) })),
    },
  );
  assert.deepEqual(ourAnswer, peerAnswer);
  const size = `${ids.length.toLocaleString('en-US')} options and ${model.constraints.length.toLocaleString('en-US')} constraints`;
  return [timesAsFast(`A click in a bundle of ${size}`, ms.ours, [ms.peer, 'for logic-solver'], 5)];
}
