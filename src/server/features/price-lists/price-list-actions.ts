import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  applyPriceList,
  discardPriceList,
  reviewPriceList,
  uploadPriceList,
  withdrawPriceList,
} from '../../../core/features/price-lists/operations.ts';
import { obstacleTo } from '../../../core/features/price-lists/price-list.ts';
import { AppError, invalidField } from '../../../core/foundation/api/errors.ts';
import { nameOfActor } from '../../../core/foundation/audit/event.ts';
import { priceListDiscarded, priceListUploaded, priceListWithdrawn } from '../../../core/reference/catalog/events.ts';
import { record } from '../../foundation/audit/record.ts';
import { json } from '../../foundation/db/columns.ts';
import { storeFile } from '../../foundation/files/store.ts';
import { type Handler, implement } from '../../foundation/http/handler.ts';
import { enqueue } from '../../foundation/jobs/job.ts';
import { type Context, inTransaction, today } from '../../foundation/platform/context.ts';
import { changeCatalog } from '../../reference/catalog/change-catalog.ts';
import { applyJob, OUTDATED } from './apply-job.ts';
import { type LoadedPriceList, lockPriceList } from './load-price-list.ts';
import { previewJob } from './preview-job.ts';

const orderKeyOf = (id: string): string => `price-list:${id}`;

function checkIsUnapplied({ status, failure }: LoadedPriceList): void {
  if (status === 'READING' || status === 'REVIEW' || (status === 'APPLYING' && failure)) return;
  throw new AppError('CONFLICT', 'This price list has been applied.');
}

function checkVersion(list: LoadedPriceList, version: number): void {
  if (list.version !== version)
    throw new AppError('STALE', 'This price list has been read again. Look at it, then retry.');
}

async function startPreview(ctx: Context, id: string, version: number): Promise<void> {
  const job_id = await enqueue(ctx, previewJob, { id, version }, { orderKey: orderKeyOf(id) });
  await ctx.db.updateTable('price_lists').set({ status: 'READING', version, job_id }).where('id', '=', id).execute();
}

export const priceListActionHandlers: Handler[] = [
  implement(uploadPriceList, async (ctx, { file }) => {
    const name = file.name || 'Price list';
    // Text compresses to a tenth of its size, so storing it does not hold the embedded database's only connection for
    // long.
    const packed = { name: `${name}.gz`, content_type: 'application/gzip', bytes: await promisify(gzip)(file.bytes) };
    return inTransaction(ctx, async (ctx) => {
      const { id: file_id } = await storeFile(ctx, packed);
      const { id } = await ctx.db
        .insertInto('price_lists')
        .values({
          name,
          file_id,
          status: 'READING',
          choices: json({}),
          created_by_name: nameOfActor(ctx.actor),
          created_at: ctx.now(),
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await startPreview(ctx, id, 1);
      await record(ctx, priceListUploaded, id, { name });
      return { id };
    });
  }),

  implement(reviewPriceList, (ctx, { id, version, choices, start_date }) =>
    inTransaction(ctx, async (ctx) => {
      const list = await lockPriceList(ctx, id);
      checkIsUnapplied(list);
      checkVersion(list, version);
      if (start_date && start_date !== list.start_date && start_date < today(ctx)) {
        throw invalidField('start_date', 'Choose today or a later day. Past prices cannot be changed.');
      }
      await ctx.db
        .updateTable('price_lists')
        .set({ choices: json(choices), start_date })
        .where('id', '=', id)
        .execute();
      await startPreview(ctx, id, version + 1);
      return null;
    }),
  ),

  implement(applyPriceList, (ctx, { id, version }) =>
    inTransaction(ctx, async (ctx) => {
      const list = await lockPriceList(ctx, id);
      checkVersion(list, version);
      if (list.status === 'READING') throw new AppError('CONFLICT', 'This price list is still being read.');
      if (list.status === 'WITHDRAWN')
        throw new AppError('CONFLICT', 'This price list was withdrawn. Import it again.');
      if (list.status !== 'REVIEW') return null;
      if (list.is_outdated) throw new AppError('STALE', OUTDATED);
      const obstacle = obstacleTo(list);
      if (obstacle) throw new AppError('REFUSED', obstacle);
      const job_id = await enqueue(ctx, applyJob, { id, actor: ctx.actor }, { orderKey: orderKeyOf(id) });
      await ctx.db.updateTable('price_lists').set({ status: 'APPLYING', job_id }).where('id', '=', id).execute();
      return null;
    }),
  ),

  implement(withdrawPriceList, (ctx, { id }) =>
    changeCatalog(ctx, async (ctx) => {
      const { status, is_ahead, name } = await lockPriceList(ctx, id);
      if (status === 'WITHDRAWN') return;
      if (status !== 'APPLIED' || !is_ahead) {
        throw new AppError(
          'CONFLICT',
          'This list has no scheduled prices. Those that have started stay in the history.',
        );
      }
      await ctx.db
        .updateTable('price_lists')
        .set({ status: 'WITHDRAWN', withdrawn_on: today(ctx) })
        .where('id', '=', id)
        .execute();
      await record(ctx, priceListWithdrawn, id, { name });
    }),
  ),

  implement(discardPriceList, (ctx, { id }) =>
    inTransaction(ctx, async (ctx) => {
      const list = await lockPriceList(ctx, id);
      checkIsUnapplied(list);
      await ctx.db.deleteFrom('price_lists').where('id', '=', id).execute();
      await ctx.db.deleteFrom('files').where('id', '=', list.file_id).execute();
      await record(ctx, priceListDiscarded, id, { name: list.name });
      return null;
    }),
  ),
];
