import { bundleDepthOf, type LineLookup } from '../../quote/line-tree.ts';
import type { QuoteLine } from '../../quote/line.ts';
import { MAX_BUNDLE_DEPTH } from '../../reference/bundles/depth.ts';
import type { Problem } from './check-line.ts';

/** What is wrong with a line's place in a bundle. The bundle's own rules need its definition, which the server checks. */
export function placeProblem(line: QuoteLine, find: LineLookup): Problem | undefined {
  const { sku, bundle_id, option_id, option_quantity, parent_id } = line;
  if (line.bundle_number !== undefined && line.contract_line_id !== undefined)
    return { message: `${sku} continues a contract, so it cannot be configured. Add a line of its own.` };
  const given = [bundle_id, option_id, option_quantity].filter((value) => value !== undefined);
  if (given.length === 0) return undefined;
  if (given.length < 3) return { message: 'An option needs a bundle_id, an option_id and an option_quantity.' };
  if (find(bundle_id ?? '')?.bundle_number === undefined)
    return { message: `${sku} is an option, and must belong to a configured bundle.` };
  if (parent_id !== undefined && parent_id !== bundle_id)
    return { name: 'parent_id', message: 'A support option must cover its bundle’s own line.' };
  if (bundleDepthOf(line, find) > MAX_BUNDLE_DEPTH)
    return { message: `Bundles can be nested at most ${MAX_BUNDLE_DEPTH} levels deep, and cannot contain themselves.` };
  return undefined;
}
