import { AppError } from '../../../core/foundation/api/errors.ts';
import { listOf } from '../../../core/foundation/text/words.ts';
import { deleteFamily } from '../../../core/reference/catalog/admin-operations.ts';
import { implement } from '../../foundation/http/handler.ts';
import type { Feature } from '../../foundation/platform/feature.ts';
import { changeCatalog } from '../../reference/catalog/change-catalog.ts';
import { deleteEmptyFamily } from '../../reference/catalog/hierarchy.ts';
import { rulesNamingFamily } from './rules-naming-family.ts';

export const familyDeletion: Feature = {
  handlers: [
    implement(deleteFamily, (ctx, { name }) =>
      changeCatalog(ctx, async (ctx) => {
        await deleteEmptyFamily(ctx, name);
        const rules = await rulesNamingFamily(ctx, name);
        if (rules.length === 0) return;
        throw new AppError('CONFLICT', `${name} is named by ${listOf(rules)}. Take it out there, and then delete it.`);
      }),
    ),
  ],
};
