// The public API of `headroom-cpq/configurator`. Programs rely on every name here.
export { AppError } from '../../foundation/api/errors.ts';
export type { ResourceUse } from './check.ts';
export {
  type ChooseResult,
  type Configurator,
  configurator,
  type Explanation,
  type NearestOptions,
} from './configurator.ts';
export type {
  Choice,
  Choices,
  Configuration,
  Model,
  ModelConstraint,
  ModelGroup,
  ModelOption,
  QuantityRange,
  Resources,
  Rule,
} from './model.ts';
