// The configurator's rules as plainly as they can be put: every combination of quantities is tried.
import fc from 'fast-check';

export const optionsOf = (model) => model.groups.flatMap(({ options }) => options);

export function isValid(model, configuration, needs = {}) {
  const quantity = (id) => configuration[id] ?? 0;
  const isSelected = (id) => quantity(id) > 0;
  const options = optionsOf(model);
  const total = (side, name) =>
    options.reduce((sum, option) => sum + (option[side]?.[name] ?? 0) * quantity(option.id), 0);
  const resources = [needs, ...options.map(({ uses }) => uses ?? {})].flatMap((amounts) => Object.keys(amounts));
  return (
    options.every(
      ({ id, min_quantity = 1, max_quantity = 1 }) =>
        !isSelected(id) || (quantity(id) >= min_quantity && quantity(id) <= max_quantity),
    ) &&
    model.groups.every(({ parent, min, max, options: own }) => {
      const count = own.filter(({ id }) => isSelected(id)).length;
      return parent === null || isSelected(parent) ? count >= min && count <= max : count === 0;
    }) &&
    model.constraints.every(({ when_all, then_any }) => !when_all.every(isSelected) || then_any.some(isSelected)) &&
    [...new Set(resources)].every(
      (name) => total('uses', name) + (needs[name] ?? 0) <= (model.provides?.[name] ?? 0) + total('provides', name),
    )
  );
}

export function allConfigurations(model) {
  return optionsOf(model).reduce(
    (partial, { id, max_quantity = 1 }) =>
      partial.flatMap((configuration) =>
        Array.from({ length: max_quantity + 1 }, (_, quantity) => ({ ...configuration, [id]: quantity })),
      ),
    [{}],
  );
}

export const hasChoices = (configuration, choices) =>
  Object.entries(choices).every(([id, choice]) =>
    typeof choice === 'number' ? (configuration[id] ?? 0) === choice : (configuration[id] ?? 0) >= choice.at_least,
  );

const amounts = (max) =>
  fc.dictionary(fc.constantFrom('slots', 'watts', 'cages'), fc.nat(max), { maxKeys: 3, noNullPrototype: true });

const anyOption = fc
  .record({
    spread: fc.constantFrom(0, 0, 0, 1, 2, 5),
    min: fc.constantFrom(1, 1, 1, 2),
    uses: amounts(5),
    provides: amounts(7),
  })
  .map(({ spread, min, ...resources }) => ({ min_quantity: min, max_quantity: min + spread, ...resources }));

const anyGroup = fc.record({
  parent: fc.option(fc.nat(), { freq: 2 }),
  min: fc.constantFrom(0, 0, 1, 1, 2),
  spread: fc.nat(2),
  options: fc.array(anyOption, { minLength: 1, maxLength: 3 }),
});

const picks = fc.array(fc.nat(), { maxLength: 2 });

/** A model small enough to enumerate, with a question about it. */
export const anyQuestion = fc
  .record({
    groups: fc.array(anyGroup, { minLength: 2, maxLength: 4 }),
    constraints: fc.array(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 2 }), picks), { maxLength: 3 }),
    provides: amounts(20),
    needs: amounts(9),
    choices: fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(3), fc.record({ at_least: fc.nat(2) }))), { maxLength: 3 }),
    cents: fc.array(fc.oneof(fc.nat(3), fc.nat(99_999)), { minLength: 12, maxLength: 12 }),
  })
  .map(({ groups, constraints, provides, needs, choices, cents }) => {
    const ids: string[] = [];
    const pick = (number) => ids[number % ids.length];
    const model = {
      provides,
      groups: groups.map(({ parent, min, spread, options }, index) => ({
        id: `group-${index}`,
        parent: parent === null || index === 0 ? null : pick(parent),
        min: Math.min(min, options.length),
        max: Math.max(1, min + spread),
        options: options.map((option) => ({ ...option, id: ids[ids.push(`option-${ids.length}`) - 1] })),
      })),
      constraints: constraints.map(([when, then], index) => ({
        id: `rule-${index}`,
        when_all: when.map(pick),
        then_any: then.map(pick),
      })),
    };
    return {
      model,
      needs,
      choices: Object.fromEntries(choices.map(([number, choice]) => [pick(number), choice])),
      cents: Object.fromEntries(ids.map((id, index) => [id, cents[index]])),
    };
  })
  .filter(({ model }) => optionsOf(model).reduce((count, { max_quantity }) => count * (max_quantity + 1), 1) <= 1200);
