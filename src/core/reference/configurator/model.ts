/** Whole amounts by resource name, such as `{ slots: 2, watts: 150 }`. */
export type Resources = Readonly<Record<string, number>>;

export interface ModelOption {
  id: string;
  /** Both are 1 by default. An option's quantity is 0, or lies between them. */
  min_quantity?: number;
  max_quantity?: number;
  uses?: Resources;
  provides?: Resources;
}

export interface ModelGroup {
  id: string;
  /** The option that must be selected for this group to apply, or null when it always applies. */
  parent?: string | null;
  /** How many distinct options are selected. The defaults are 0 and no limit. */
  min?: number;
  max?: number | null;
  options: readonly ModelOption[];
}

/** If all of `when_all` are selected, then at least one of `then_any` is. */
export interface ModelConstraint {
  id: string;
  when_all?: readonly string[];
  then_any?: readonly string[];
}

/** A bundle's options and rules. Other keys, such as names and SKUs, are ignored. */
export interface Model {
  provides?: Resources;
  groups: readonly ModelGroup[];
  constraints?: readonly ModelConstraint[];
}

/** Quantities by option id, for one unit of the bundle. An option that is left out is at 0. */
export type Configuration = Readonly<Record<string, number>>;

/** A number fixes an option's quantity, and 0 rules it out. `at_least` leaves the exact quantity open. */
export type Choice = number | { at_least: number };
export type Choices = Readonly<Record<string, Choice>>;

export interface QuantityRange {
  min: number;
  max: number;
}

/** One of a model's rules. `id` is that of the option, group or constraint, or the name of the resource. */
export interface Rule {
  kind: 'quantity' | 'group_parent' | 'group_min' | 'group_max' | 'constraint' | 'resource';
  id: string;
}

export const MAX_OPTIONS = 10_000;
export const MAX_CONSTRAINTS = 20_000;
export const MAX_RESOURCES = 100;
export const MAX_OPTION_QUANTITY = 1_000_000;
export const MAX_RESOURCE_AMOUNT = 1_000_000_000;
