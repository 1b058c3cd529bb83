import { loadBundles } from '../../../../core/reference/bundles/operations.ts';
import { call } from '../../../foundation/api/client.ts';
import type { Editor } from '../state/editor.ts';
import { addProducts } from '../state/line-actions.ts';
import type { Configure } from './use-configuring.tsx';

/** A suggested part goes into a bundle on the quote that offers it. Any other product becomes a line of its own. */
export async function addSuggested(editor: Editor, sku: string, configure: Configure): Promise<void> {
  const isPart = (await editor.lookUp([sku])).some((product) => product.sku === sku && product.sold_as);
  if (isPart) {
    const { pricedDraft, draft } = editor.state.view;
    const tops = pricedDraft.lines().filter((line) => !line.parent_id && !line.bundle_id && !line.contract_line_id);
    const skus = [...new Set(tops.map((line) => line.sku))];
    const { bundles } = await call(loadBundles, { skus, currency: draft.fields.currency_code });
    const offering = bundles.filter(({ definition }) =>
      definition.groups.some(({ options }) => options.some((option) => option.sku === sku)),
    );
    const line = tops.find((top) => offering.some((bundle) => bundle.sku === top.sku));
    if (line) return configure([{ ...line, wanted: sku }]);
  }
  await addProducts(editor, [{ sku }]);
}
