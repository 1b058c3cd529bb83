import { randomUUID } from 'node:crypto';
import type { FrameLocator, Page } from '@playwright/test';
import { editQuote } from '../../../src/core/features/line-editor/operations.ts';
import { createQuote, getQuote, moveQuote } from '../../../src/core/quote/operations.ts';
import type { FieldValues } from '../../../src/core/reference/quote-fields/fields.ts';
import type { Client } from '../../support/client.ts';
import { type LineDraft, linesOf } from '../../support/quotes.ts';
import { expect, mailTo } from './journey.ts';

/** A one-year draft in English that has reached its terms step. */
export async function draftAtClauses(
  seller: Client,
  opportunity_id: string,
  lines: LineDraft[],
  fields: FieldValues = {},
) {
  const { id, version } = await seller.call(createQuote, {
    opportunity_id,
    fields: { quote_type: 'STANDARD', contract_length: 12, document_language: 'en', ...fields },
  });
  const edited = await seller.call(editQuote, {
    id,
    version,
    key: randomUUID(),
    commands: [{ type: 'add_lines', lines: linesOf(lines) }],
  });
  return seller.call(moveQuote, { id, version: edited.version, action: 'continue' });
}

/** Takes the quote's next steps as it stands now, such as those that leave its opportunity free for other journeys. */
export async function takeSteps(user: Client, id: string, ...actions: ('revise' | 'void_acceptance' | 'archive')[]) {
  for (const action of actions) {
    const { version } = (await user.call(getQuote, { id })).quote;
    await user.call(moveQuote, { id, version, action, reason: 'The journey is over' });
  }
}

/** Sends a link from a quote's summary, and gives the address that arrives by mail. */
export async function sendLink(summary: Page | FrameLocator, audience: string) {
  const email = `${audience.toLowerCase()}-${randomUUID().slice(0, 8)}@example.com`;
  await summary.getByRole('button', { name: 'Send link' }).click();
  const dialog = summary.getByRole('dialog');
  await dialog.getByLabel('Send to').selectOption(audience);
  await dialog.getByLabel('Email').fill(email);
  await dialog.getByRole('button', { name: 'Send' }).click();
  await expect(dialog).toBeHidden();
  return { email, url: (await mailTo(email, /Q-\d+/)).links.at(-1)! };
}
