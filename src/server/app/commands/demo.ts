import { DEMO_PASSWORD, DEMO_USERS } from '../../../../mocks/demo/company/people.ts';
import { startDemo } from '../../../../mocks/demo/start-demo.ts';
import { onShutdown } from './on-shutdown.ts';

export async function run(): Promise<void> {
  const demo = await startDemo(process.env);
  onShutdown(demo.env, () => demo.close());
  const addresses = Object.entries(demo.addresses).map(([name, url]) => `  ${name.padEnd(28)}${url}`);
  const logins = DEMO_USERS.map(({ email, title }) => `  ${email.padEnd(28)}${title}`);
  console.log(
    [
      '',
      'Headroom is running.',
      '',
      ...addresses,
      '',
      `Logins, all with the password ${DEMO_PASSWORD}:`,
      ...logins,
      '',
    ].join('\n'),
  );
}
