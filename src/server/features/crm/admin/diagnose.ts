import type { Diagnosis } from '../../../../core/features/crm/admin-operations.ts';
import { type FieldLink, inboundLinksOf, isWritten, linksOf } from '../../../../core/features/crm/field-links.ts';
import type { Mapping } from '../../../../core/features/crm/mapping.ts';
import { toLongId } from '../../../../core/features/crm/record-id.ts';
import { AppError } from '../../../../core/foundation/api/errors.ts';
import { countOf, formatCount, listOf } from '../../../../core/foundation/text/words.ts';
import { formatRelative } from '../../../../core/foundation/time/format.ts';
import { checkLinks } from '../mapping/check-links.ts';
import { loadMapping } from '../mapping/load-mapping.ts';
import { readOpportunity } from '../opportunities/read-opportunities.ts';
import { type Connection, CONNECTION_VARIABLES, identify, requestToken } from '../salesforce/connection.ts';
import { describe, findField, forgetDescriptions } from '../salesforce/describe.ts';
import { query } from '../salesforce/query.ts';
import { NOTHING, soql } from '../salesforce/soql.ts';
import { readTarget, type Target } from '../write-back/read-target.ts';
import { missingRights } from './check-rights.ts';
import { tryAttachingFile, tryRaisingRenewal, tryWritingQuote } from './trial-writes.ts';

const NEEDED_OBJECTS = [
  'Opportunity',
  'Account',
  'OpportunityLineItem',
  'Product2',
  'PricebookEntry',
  'ContentVersion',
];
const LOW_SHARE_OF_API_CALLS = 0.1;

type Finding = Omit<Diagnosis, 'step'>;
type Step = (connection: Connection, mapping: Mapping) => Promise<Finding>;

const passed = (finding: string): Finding => ({ outcome: 'passed', finding });
const failed = (finding: string): Finding => ({ outcome: 'failed', finding });
const warning = (finding: string, details?: string[]): Finding => ({ outcome: 'warning', finding, details });

const settings: Step = async ({ ctx }) => {
  const unset = [...CONNECTION_VARIABLES, 'SALESFORCE_ORG_ID' as const].filter((name) => !ctx.env[name]);
  if (unset.length > 0) return failed(`Set ${listOf(unset)} on the server, and restart it.`);
  return toLongId(ctx.env.SALESFORCE_ORG_ID)
    ? passed('All are set.')
    : failed('SALESFORCE_ORG_ID is not a Salesforce id.');
};

const signIn: Step = async (connection) => {
  const user = await identify(connection, await requestToken(connection));
  if (!user)
    return failed('Salesforce issued a token and then would not say whose it is. Check the app’s OAuth scopes.');
  if (user.orgId === toLongId(connection.ctx.env.SALESFORCE_ORG_ID)) return passed(`Signed in as ${user.name}.`);
  return failed(`This My Domain belongs to the org ${user.orgId}, which is not the one in SALESFORCE_ORG_ID.`);
};

/** Any call's answer says how many are left. Asking for the org's limits would take the right to view its set-up. */
const apiAccess: Step = async (connection) => {
  await query(connection, soql`SELECT Id FROM User LIMIT 1`);
  const { org_used, org_limit } = await connection.ctx.db
    .selectFrom('crm_api_usage')
    .selectAll()
    .orderBy('day', 'desc')
    .executeTakeFirstOrThrow();
  if (org_used === null || org_limit === null) return passed('The API answers.');
  const left = org_limit - org_used;
  const finding = `${formatCount(left)} of the org’s ${formatCount(org_limit)} daily calls are left.`;
  return left < org_limit * LOW_SHARE_OF_API_CALLS ? warning(finding) : passed(finding);
};

const objects: Step = async (connection) => {
  const hidden: string[] = [];
  for (const object of NEEDED_OBJECTS) if ((await describe(connection, object)).length === 0) hidden.push(object);
  if (hidden.length > 0)
    return failed(
      `The integration user cannot see ${listOf(hidden)}. Assign it the Headroom Integration permission set.`,
    );
  const hasTeams = (await describe(connection, 'OpportunityTeamMember')).length > 0;
  return passed(
    `The integration user can access opportunities, products and files.${hasTeams ? '' : ' Team selling is off, so a team is its owner alone.'}`,
  );
};

const rights: Step = async (connection) => {
  const missing = await missingRights(connection);
  if (missing.length === 0) return passed('The integration user has all the access that the package grants.');
  return warning(
    `The integration user lacks ${countOf(missing.length, 'right')}. Deploy this version’s package, and assign the permission set Headroom Integration.`,
    missing,
  );
};

async function problemsOf(connection: Connection, links: FieldLink[]): Promise<string[]> {
  const checked = await checkLinks(connection, links);
  // The next step checks the currency of an org that has only one.
  return checked.flatMap(({ label, path, problem }) =>
    problem && path !== 'CurrencyIsoCode' ? `${label} (${path}): ${problem}` : [],
  );
}

const fieldsRead: Step = async (connection, mapping) => {
  const problems = await problemsOf(connection, inboundLinksOf(mapping));
  if (problems.length === 0) return passed('The org has every mapped field.');
  return warning(
    `${countOf(problems.length, 'field')} cannot be read. Confirm the proposed mapping, or give the integration user access. Until then, sellers are asked for what is needed.`,
    problems,
  );
};

const currency: Step = async (connection, { org_currency }) => {
  if (await findField(connection, 'Opportunity', 'CurrencyIsoCode')) return passed('Each opportunity names its own.');
  if (org_currency) return passed(`The org has one currency, ${org_currency}.`);
  return warning(
    'The org has a single currency. Headroom learns it from the proposed mapping or from the first launch.',
  );
};

const fieldsWritten: Step = async (connection, mapping) => {
  const problems = await problemsOf(connection, linksOf(mapping).filter(isWritten));
  if (problems.length === 0) return passed('The org has every field that is written back.');
  return warning(`${countOf(problems.length, 'field')} cannot be written. A sync leaves them out.`, problems);
};

const standardQuotes: Step = async (connection) => {
  if (await findField(connection, 'Opportunity', 'SyncedQuoteId')) {
    return passed('Headroom sees when one of Salesforce’s own quotes is synced, and leaves that opportunity alone.');
  }
  const advice = 'the integration user needs read access to Quote and to the field Opportunity.SyncedQuoteId';
  return (await describe(connection, 'Quote')).length > 0
    ? warning(`The org uses Salesforce’s own quotes, so ${advice}.`)
    : passed(`Salesforce’s own quotes appear to be off. If they are on, ${advice}.`);
};

/** Makes a step that needs an opportunity to try: the open one that was changed last. */
function onOpportunity(trial: (connection: Connection, mapping: Mapping, target: Target) => Promise<Finding>): Step {
  return async (connection, mapping) => {
    const canSeeQuotes = await findField(connection, 'Opportunity', 'SyncedQuoteId');
    const [latest] = await query<{ Id: string }>(
      connection,
      soql`SELECT Id FROM Opportunity WHERE IsClosed = false AND AccountId != null
        ${canSeeQuotes ? soql`AND SyncedQuoteId = null` : NOTHING} ORDER BY LastModifiedDate DESC LIMIT 1`,
    );
    if (latest) return trial(connection, mapping, await readTarget(connection, latest.Id));
    return warning('The integration user sees no open opportunity with an account. Create one, and test again.');
  };
}

/** Reports a refusal as a warning, for a step that sellers do not need in order to quote. */
async function warnIfRefused(trial: Promise<void>, success: string): Promise<Finding> {
  try {
    await trial;
    return passed(success);
  } catch (error) {
    if (error instanceof AppError && error.code === 'REFUSED') return warning(error.message);
    throw error;
  }
}

const reading = onOpportunity(async (connection, mapping, { Id, Name }) => {
  const questions = Object.values((await readOpportunity(connection, mapping, soql`Id = ${Id}`))?.questions ?? {});
  const asked = questions.length === 0 ? 'nothing' : countOf(questions.length, 'question');
  return { ...passed(`Read “${Name}”. Its seller would be asked ${asked}.`), details: questions };
});

const writing = onOpportunity(async (connection, mapping, target) => {
  await tryWritingQuote(connection, mapping, target);
  return passed(`Added, changed and removed a discounted line on “${target.Name}”, and rolled it all back.`);
});

const attaching = onOpportunity((connection, _mapping, target) =>
  warnIfRefused(tryAttachingFile(connection, target), 'Attached a file, and rolled it back.'),
);

const renewing = onOpportunity((connection, mapping, target) =>
  warnIfRefused(tryRaisingRenewal(connection, mapping, target), 'Created a renewal opportunity, and rolled it back.'),
);

const canvas: Step = async ({ ctx }) => {
  if (!ctx.env.CANVAS_CONSUMER_SECRET) return failed('Set CANVAS_CONSUMER_SECRET on the server, and restart it.');
  const { at } = await ctx.db
    .selectFrom('crm_users')
    .select((eb) => eb.fn.max('last_launch_at').as('at'))
    .executeTakeFirstOrThrow();
  if (!at) return warning('No launch has arrived yet. Open an opportunity in Salesforce to prove the consumer secret.');
  return passed(`A correctly signed launch last arrived ${formatRelative(at, new Date(ctx.now()))}.`);
};

const STEPS: Record<string, Step> = {
  Settings: settings,
  'Sign-in': signIn,
  'API access': apiAccess,
  Objects: objects,
  'Permission set': rights,
  'Fields read': fieldsRead,
  Currency: currency,
  'Fields written': fieldsWritten,
  'Standard quotes': standardQuotes,
  'Reading an opportunity': reading,
  'Writing a quote': writing,
  'Attaching a file': attaching,
  'Raising a renewal': renewing,
  'Canvas launch': canvas,
};

/** Each step relies on those before it, so the first that fails is the last that is tried. */
export async function diagnose(connection: Connection): Promise<Diagnosis[]> {
  const { mapping } = await loadMapping(connection.ctx);
  forgetDescriptions(connection);
  const diagnoses: Diagnosis[] = [];
  for (const [step, run] of Object.entries(STEPS)) {
    const finding: Finding = diagnoses.some(({ outcome }) => outcome === 'failed')
      ? { outcome: 'skipped', finding: 'Not tried.' }
      : await run(connection, mapping).catch((error: unknown) => {
          if (error instanceof AppError) return failed(error.message);
          throw error;
        });
    diagnoses.push({ step, ...finding });
  }
  return diagnoses;
}
