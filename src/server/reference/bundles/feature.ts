import { AppError } from '../../../core/foundation/api/errors.ts';
import {
  getBundle,
  listBundles,
  loadBundles,
  publishBundle,
  resetBundleDraft,
  reviewBundle,
  saveBundleDraft,
  withdrawBundle,
} from '../../../core/reference/bundles/operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { changeCatalog } from '../catalog/change-catalog.ts';
import { listSummaries, loadRecord } from './bundle-records.ts';
import { createBundle, publishDraft, resetDraft, saveDraft, takeBundle, withdraw } from './change-bundle.ts';
import { bundlesInFamiliesOf, catalogAround, loadPublished } from './load-bundles.ts';
import { reviewEdited } from './review-bundle.ts';

export const bundles: Feature = {
  handlers: [
    implement(loadBundles, async (ctx, { skus, currency, with_family }) => {
      const wanted = with_family ? await bundlesInFamiliesOf(ctx, skus) : skus;
      return catalogAround(ctx, await loadPublished(ctx, wanted), currency);
    }),
    implement(listBundles, listSummaries),
    implement(getBundle, (ctx, { sku, currency }) => loadRecord(ctx, sku, currency)),
    implement(reviewBundle, (ctx, { sku }) => reviewEdited(ctx, sku)),

    implement(saveBundleDraft, (ctx, { sku, version, definition }) =>
      changeCatalog(ctx, async (ctx) => {
        if (version !== undefined) await takeBundle(ctx, sku, version);
        await saveDraft(ctx, version === undefined ? await createBundle(ctx, sku) : sku, definition);
      }),
    ),
    implement(resetBundleDraft, (ctx, { sku, version, number }) =>
      changeCatalog(ctx, async (ctx) => {
        await takeBundle(ctx, sku, version);
        await resetDraft(ctx, sku, number);
      }),
    ),
    implement(publishBundle, async (ctx, { sku, version }) => {
      // The search runs before the transaction. The version then proves that the draft is still the one reviewed.
      const { unbuildable } = await reviewEdited(ctx, sku);
      return changeCatalog(ctx, async (ctx) => {
        await takeBundle(ctx, sku, version);
        if (unbuildable) throw new AppError('REFUSED', `Nobody could build this bundle. ${unbuildable}`);
        await publishDraft(ctx, sku);
      });
    }),
    implement(withdrawBundle, (ctx, { sku, version }) =>
      changeCatalog(ctx, async (ctx) => {
        await takeBundle(ctx, sku, version);
        await withdraw(ctx, sku);
      }),
    ),
  ],
};
