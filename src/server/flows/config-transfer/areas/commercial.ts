import { valuesInWords } from '../../../../core/features/config-transfer/in-words.ts';
import { formatPercent } from '../../../../core/foundation/money/format.ts';
import { formatDate } from '../../../../core/foundation/time/format.ts';
import { deletePartnerTier, listPartnerTiers, savePartnerTier } from '../../../../core/reference/channel/programme.ts';
import { describeCondition } from '../../../../core/reference/conditions/sentence.ts';
import { PROMOTION_FIELDS } from '../../../../core/reference/promotions/conditions.ts';
import {
  createPromotion,
  deletePromotion,
  listPromotions,
  updatePromotion,
} from '../../../../core/reference/promotions/operations.ts';
import { inStableOrder, listArea, mentionsIn } from './area.ts';
import { perform } from './perform.ts';

export const partnerProgrammeArea = listArea({
  name: 'partner-programme',
  label: 'Partner programme',
  needs: 'manage_channel',
  item: savePartnerTier.input.omit({ version: true }),
  list: async (ctx) => inStableOrder(await perform(ctx, listPartnerTiers, {}), ({ partner_type }) => partner_type),
  nameOf: ({ partner_type }) => `Partner type ${partner_type}`,
  words: ({ partner_type: _type, ...rates }) => valuesInWords(rates),
  save: (ctx, tier, stored) => perform(ctx, savePartnerTier, { ...tier, version: stored?.version }),
  remove: (ctx, stored) => perform(ctx, deletePartnerTier, stored),
});

export const promotionsArea = listArea({
  name: 'promotions',
  label: 'Promotions',
  needs: 'manage_promotions',
  item: createPromotion.input,
  list: async (ctx) => inStableOrder((await perform(ctx, listPromotions, {})).promotions, ({ name }) => name),
  nameOf: ({ name }) => `Promotion "${name}"`,
  words: ({ discount_pct, starts_on, ends_on, code, condition }) =>
    `${formatPercent(discount_pct)} off from ${formatDate(starts_on)} to ${formatDate(ends_on)}${code ? `, with the code ${code}` : ''}. ${describeCondition(condition, PROMOTION_FIELDS)}.`,
  mentions: ({ condition }) => mentionsIn(condition),
  save: (ctx, promotion, stored) =>
    stored ? perform(ctx, updatePromotion, { ...stored, ...promotion }) : perform(ctx, createPromotion, promotion),
  remove: (ctx, stored) => perform(ctx, deletePromotion, stored),
});
