import { expect } from '@playwright/test';
import { createDatabase, type DatabaseVariables, dropDatabase, TEST_ENGINE } from '../../support/databases.ts';
import { startInstance } from '../../support/processes/instances.ts';
import { E2E_PORT } from './addresses.ts';

export type Demo = Awaited<ReturnType<typeof prepareDemo>>;

/** Seeds a demo once. Each file of journeys then runs on its own copy, so none sees what another has done. */
export async function prepareDemo(variables: Record<string, string> = {}) {
  const start = (database: DatabaseVariables) =>
    startInstance({ PORT: String(E2E_PORT), ...variables, ...database }, 'demo');
  const template = await createDatabase(TEST_ENGINE);
  expect(await (await start(template)).stop()).toBe(0);

  let copy: { file: string; database: DatabaseVariables; instance: Awaited<ReturnType<typeof start>> } | undefined;
  async function discardCopy() {
    if (!copy) return;
    const { instance, database } = copy;
    copy = undefined;
    await instance.stop('SIGKILL');
    await dropDatabase(database);
  }

  return {
    async serveCopyFor(file: string) {
      if (copy?.file === file) return;
      await discardCopy();
      const database = await createDatabase(TEST_ENGINE, template);
      copy = { file, database, instance: await start(database) };
    },
    log: () => copy?.instance.log.join('\n') ?? '',
    /** Stops the server and starts it again on the same data. */
    async restart() {
      expect(await copy!.instance.stop()).toBe(0);
      copy!.instance = await start(copy!.database);
    },
    async remove() {
      await discardCopy();
      await dropDatabase(template);
    },
  };
}
