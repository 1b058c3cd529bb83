import type { QuantityRange } from '../configurator/model.ts';
import { ANY_QUANTITY, type Chooser, type Obstacle } from './choosing.ts';
import { amountOf, type BundleGroup, type BundleOption, optionsIn } from './definition.ts';
import type { Selection } from './selection.ts';

/** In a larger bundle, finding a reason takes long enough that it waits until someone asks for it. */
const MAX_OPTIONS_EXPLAINED_AT_ONCE = 100;

export interface Offer {
  option: BundleOption;
  quantity: number;
  range: QuantityRange;
  /** For an impossible option. */
  obstacle?: Obstacle;
}

export interface GroupOffers {
  group: BundleGroup;
  offers: Offer[];
}

export function obstacleTo(chooser: Chooser, group: BundleGroup, option: BundleOption): Obstacle | undefined {
  const outcome = chooser.pick(group, option, ANY_QUANTITY);
  return 'reason' in outcome ? outcome : undefined;
}

/** The groups that apply to a selection, each with what its options can be. */
export function offersOf(chooser: Chooser, { configuration }: Selection): GroupOffers[] {
  const { definition } = chooser.bundle;
  const explainsAtOnce = optionsIn(definition).length <= MAX_OPTIONS_EXPLAINED_AT_ONCE;
  return definition.groups
    .filter(({ parent, options }) => options.length > 0 && (parent === null || amountOf(configuration, parent) > 0))
    .map((group) => ({
      group,
      offers: group.options.map((option) => {
        const range = chooser.rangeOf(group, option);
        const obstacle = range.max === 0 && explainsAtOnce ? obstacleTo(chooser, group, option) : undefined;
        return { option, range, obstacle, quantity: amountOf(configuration, option.id) };
      }),
    }));
}
