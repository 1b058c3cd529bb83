import type { TestApp } from '../../support/test-app.ts';
import { acceptInvitation, type Invitation, invite } from '../../support/users.ts';

export async function lastMailTo(app: TestApp, email: string) {
  await app.runJobs();
  return app.mail.findLast(({ to }) => to.includes(email));
}

/** A user who has taken up their invitation. */
export async function addUser(app: TestApp, fields: Invitation = {}) {
  const user = await invite(await app.as('admin'), fields);
  await acceptInvitation(app.stranger, (await lastMailTo(app, user.email))?.links[0]);
  return user;
}

export const refusal = (work: Promise<unknown>) =>
  work.then(
    () => 'allowed',
    (error: { code: string }) => error.code,
  );
