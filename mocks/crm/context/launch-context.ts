import * as z from 'zod';
import { Refusal } from '../api/refusal.ts';
import type { Crm } from '../org/crm.ts';
import { loginOf, type Row, rowsOf } from '../org/org.ts';
import { loadOpportunity } from './load-opportunity.ts';

const MAX_CONTEXT_LENGTH = 100_000;

/** How a record page launches the frame. Each is also a parameter of the page's address. */
export type LaunchChoices = Record<string, string | undefined>;

const fault = (message: string, field?: string): Refusal =>
  new Refusal('BAD_CONTEXT', message, { fields: field ? [field] : [] });

function parseJson(text: string): unknown {
  if (text.length > MAX_CONTEXT_LENGTH) throw fault('A context holds at most 100,000 characters.');
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/(?: in JSON)? at position (\d+).*/, (_match, position: string) => {
      const lines = text.slice(0, Number(position)).split('\n');
      return ` at line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}`;
    });
    throw fault(`This is not valid JSON. ${cause}.`);
  }
}

/** Creates what a context describes, and gives its opportunity with the choices to launch it with. */
export function loadContext(
  crm: Crm,
  text: string,
  { visitor, shapes }: { visitor: Row; shapes: string[] },
): { opportunity: Row; choices: LaunchChoices } {
  const users = rowsOf(crm.org, 'User').filter(({ Email }) => Email);
  const { data, error } = z
    .strictObject({
      user: z.enum(users.map(loginOf)).default(loginOf(visitor)),
      launch: z.enum(shapes).optional(),
      sdk: z.enum(['answered', 'ignored']).optional(),
      action: z.literal('create').optional(),
      opportunity: z.looseObject({}, 'A context needs an object here, with the opportunity’s fields.'),
    })
    .safeParse(parseJson(text));
  if (!data) throw fault(error.issues[0]?.message ?? '', error.issues[0]?.path.join('.'));
  const { opportunity, ...choices } = data;
  const userId = (users.find((row) => loginOf(row) === choices.user) ?? visitor).Id;
  return { opportunity: loadOpportunity({ crm, userId }, opportunity), choices };
}
