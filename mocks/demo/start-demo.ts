import { createServer } from '../../src/server/app/server/create-server.ts';
import { type Environment, readEnvironment, type Variables } from '../../src/server/foundation/platform/environment.ts';
import { otherOrigin } from '../crm/pages/canvas/frames.ts';
import { startIdentityProvider } from '../identity-provider/start-identity-provider.ts';
import { startMailbox } from '../mailbox/start-mailbox.ts';
import { LABS_ACCOUNTS } from './company/labs.ts';
import { DEMO_USERS } from './company/people.ts';
import { dataFolderOf, holdsOtherOrg, readMockOrg } from './mock-org.ts';
import { readWithSavedMapping } from './read-with-saved-mapping.ts';
import { seedCompanySignIn } from './seeds/seed-company-sign-in.ts';
import { confirmProposedMapping } from './seeds/seed-stock-setup.ts';
import { seedSyncs } from './seeds/seed-syncs.ts';
import { seedWebhooks } from './seeds/seed-webhooks.ts';
import { seedDemoOnce } from './seeds/seed.ts';
import { startDemoCrm } from './start-demo-crm.ts';
import { DEMO_VARIABLES } from './variables.ts';

export interface Demo {
  env: Environment;
  addresses: Record<string, string>;
  close(): Promise<void>;
}

/** The app on `PORT` and the mocks on the four ports after it, all on loopback. */
export async function startDemo(given: Variables): Promise<Demo> {
  const variables = { ...DEMO_VARIABLES, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)) };
  const org = readMockOrg(given.MOCK_ORG || undefined);
  const { PORT, DATA_DIR, WEBHOOK_PRIVATE_HOSTS } = readEnvironment(variables);
  const ports = { crm: PORT + 1, identityProvider: PORT + 2, mailbox: PORT + 3, smtp: PORT + 4 };
  const crmUrl = `http://127.0.0.1:${ports.crm}`;
  const env = readEnvironment({
    ...variables,
    DATA_DIR: dataFolderOf(org, DATA_DIR),
    SALESFORCE_URL: crmUrl,
    EMBED_ORIGINS: crmUrl,
    CANVAS_ORIGINS: otherOrigin(crmUrl),
    GOOGLE_ISSUER: `http://127.0.0.1:${ports.identityProvider}`,
    SMTP_URL: `smtp://127.0.0.1:${ports.smtp}`,
    WEBHOOK_PRIVATE_HOSTS: [...WEBHOOK_PRIVATE_HOSTS, `127.0.0.1:${ports.mailbox}`].join(),
  });

  const server = await createServer(env);
  const isFresh = !(await server.ctx.db.selectFrom('users').select('id').limit(1).executeTakeFirst());
  if (!isFresh && env.DATABASE_URL && holdsOtherOrg(org, DATA_DIR)) {
    await server.close();
    throw new Error('This database holds the demo of another MOCK_ORG. Choose another DATABASE_URL.');
  }
  // The past is seeded without a CRM, so that it queues no write-backs.
  await seedDemoOnce({ ...server.ctx, env: { ...env, SALESFORCE_URL: undefined } }, org);
  const crm = await startDemoCrm(server.ctx, org, ports.crm, isFresh);
  crm.crm.readAsHeadroom = (id) => readWithSavedMapping(server.ctx, id);
  if (org === 'stock') await confirmProposedMapping(server.ctx);
  else if (isFresh) await seedSyncs(server.ctx);
  const mailbox = await startMailbox({ pagePort: ports.mailbox, smtpPort: ports.smtp });
  if (isFresh) await seedWebhooks(server.ctx, `${mailbox.url}/webhooks`);
  if (isFresh) await seedCompanySignIn(server.ctx, env.GOOGLE_ISSUER);
  const mocks = [
    crm,
    mailbox,
    await startIdentityProvider([...DEMO_USERS, ...LABS_ACCOUNTS], { port: ports.identityProvider }),
  ];
  await server.http.listen({ port: PORT, host: 'localhost' });
  server.jobs.start();

  return {
    env,
    addresses: { Headroom: env.PUBLIC_URL, 'Mock CRM': crmUrl, Mailbox: mailbox.url },
    async close() {
      await server.close();
      await Promise.all(mocks.map((mock) => mock.close()));
    },
  };
}
