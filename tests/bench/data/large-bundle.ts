/** A seeded model with the proportions of a car's: a deep tree of groups, and rules between its distant branches. */
export function largeBundle(optionCount = 2500, constraintCount = 2800) {
  let state = 2027;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = <Item>(items: Item[]) => items[below(items.length)]!;
  const ids: string[] = [];
  const groups: { id: string; parent: string | null; min: number; max: number; options: { id: string }[] }[] = [];
  // Two configurations are planted, and every constraint is made to allow them, so that the model has solutions.
  const planted = [new Set<string>(), new Set<string>()];
  while (ids.length < optionCount) {
    const parent = groups.length < 30 ? null : ids[below(1 + below(ids.length))]!;
    const options = Array.from({ length: 1 + below(6) }, (_, index) => ({ id: `option-${ids.length + index}` }));
    const isOneOf = below(3) > 0;
    groups.push({
      id: `group-${groups.length}`,
      parent,
      min: Number(isOneOf),
      max: isOneOf ? 1 : options.length,
      options,
    });
    for (const selected of planted) if (parent === null || selected.has(parent)) selected.add(pick(options).id);
    ids.push(...options.map(({ id }) => id));
  }
  const constraints: { id: string; when_all: string[]; then_any: string[] }[] = [];
  while (constraints.length < constraintCount) {
    const deep = () => ids[optionCount - 1 - below(optionCount - 300)]!;
    const [when_all, then_any] = below(3) === 0 ? [[deep()], [pick(ids), pick(ids)]] : [[deep(), deep()], []];
    const allows = (selected: Set<string>) =>
      !when_all.every((id) => selected.has(id)) || then_any.some((id) => selected.has(id));
    if (planted.every(allows)) constraints.push({ id: `rule-${constraints.length}`, when_all, then_any });
  }
  return { groups, constraints };
}
