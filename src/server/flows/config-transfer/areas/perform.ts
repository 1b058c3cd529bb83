import type { InputOf, Operation, OutputOf } from '../../../../core/foundation/api/operation.ts';
import { parseInput } from '../../../../core/foundation/api/parse-input.ts';
import { clauses } from '../../../features/clauses/feature.ts';
import type { Context } from '../../../foundation/platform/context.ts';
import { bundles } from '../../../reference/bundles/feature.ts';
import { catalog } from '../../../reference/catalog/feature.ts';
import { channel } from '../../../reference/channel/feature.ts';
import { promotions } from '../../../reference/promotions/feature.ts';
import { settings } from '../../../reference/settings/feature.ts';
import { tax } from '../../../reference/tax/feature.ts';
import { templates } from '../../../reference/templates/feature.ts';
import { translations } from '../../../reference/translations/feature.ts';
import { formPublishing } from '../../publish-form/feature.ts';

const HANDLERS = [
  bundles,
  catalog,
  channel,
  clauses,
  formPublishing,
  promotions,
  settings,
  tax,
  templates,
  translations,
].flatMap(({ handlers }) => handlers);

/**
 * Runs an admin's operation inside the caller's transaction, so that applied configuration meets the same checks and
 * writes the same audit entries as configuration that is typed. The caller has checked the permission. Only operations
 * that need neither a request nor an actor can be run this way.
 */
export async function perform<Op extends Operation>(
  ctx: Context,
  operation: Op,
  input: InputOf<Op>,
): Promise<OutputOf<Op>> {
  const handler = HANDLERS.find((candidate) => candidate.operation === operation);
  if (!handler) throw new Error(`The operation ${operation.name} is not among those that configuration can use.`);
  const handle = handler.handle as (ctx: Context, input: unknown) => Promise<unknown>;
  return operation.output.parse(await handle(ctx, parseInput(operation.input, input))) as OutputOf<Op>;
}
