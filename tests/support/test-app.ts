import { afterAll, inject } from 'vitest';
import { actingAs } from '../../mocks/demo/company/acting-as.ts';
import { DEMO_VARIABLES } from '../../mocks/demo/variables.ts';
import { startMailbox } from '../../mocks/mailbox/start-mailbox.ts';
import { addMinutes } from '../../src/core/foundation/time/dates.ts';
import { createServer } from '../../src/server/app/server/create-server.ts';
import { readEnvironment, type Variables } from '../../src/server/foundation/platform/environment.ts';
import { startSession } from '../../src/server/reference/identity/sessions.ts';
import { clientOf } from './client.ts';
import { createDatabase, dropDatabase } from './databases.ts';
import { TEST_START } from './test-start.ts';

export type TestApp = Awaited<ReturnType<typeof startTestApp>>;

/**
 * A listening server on its own copy of the demo company, with no quotes, a real mailbox and a clock that moves only
 * when told to. Await it at the top of a test file; it stops after the file's last test.
 */
export async function startTestApp(variables: Variables = {}, template = inject('template')) {
  const database = await createDatabase(inject('engine'), template);
  const mailbox = await startMailbox();
  let now = TEST_START;
  const env = readEnvironment({
    ...DEMO_VARIABLES,
    LOG_LEVEL: 'error',
    SMTP_URL: mailbox.smtpUrl,
    ...database,
    ...variables,
  });
  const server = await createServer(env, () => now);
  const url = await server.http.listen({ port: 0, host: '127.0.0.1' });
  env.PUBLIC_URL = variables.PUBLIC_URL ?? url;

  afterAll(async () => {
    await server.close();
    await mailbox.close();
    await dropDatabase(database);
  });

  return {
    url,
    ctx: server.ctx,
    mail: mailbox.messages,
    stranger: clientOf(url),
    /** A new session for a demo user. Sessions expire, so ask again after moving the clock. */
    async as(login: string) {
      const { actor } = await actingAs(server.ctx, login);
      return { ...clientOf(url, await startSession(server.ctx, actor.id)), user: actor };
    },
    runJobs: () => server.jobs.drain(),
    setTime(instant: string) {
      now = new Date(instant).toISOString();
    },
    advance({ days = 0, hours = 0, minutes = 0 }) {
      now = addMinutes(now, (days * 24 + hours) * 60 + minutes);
    },
  };
}
