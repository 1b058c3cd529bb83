import type { TestProject } from 'vitest/node';
import { seedCompany } from '../../mocks/demo/seeds/seed.ts';
import { DEMO_VARIABLES } from '../../mocks/demo/variables.ts';
import { createServer } from '../../src/server/app/server/create-server.ts';
import { readEnvironment } from '../../src/server/foundation/platform/environment.ts';
import { createDatabase, type DatabaseVariables, dropDatabase, type Engine } from './databases.ts';
import { TEST_START } from './test-start.ts';

declare module 'vitest' {
  interface ProvidedContext {
    engine: Engine;
    template: DatabaseVariables;
  }
}

/** Migrates and seeds once for each engine. Every test file then works on a copy. */
export default async function prepareTemplate(project: TestProject) {
  const engine = project.name as Engine;
  const template = await createDatabase(engine);
  const server = await createServer(readEnvironment({ ...DEMO_VARIABLES, ...template }), () => TEST_START);
  await seedCompany(server.ctx).finally(() => server.close());
  project.provide('engine', engine);
  project.provide('template', template);
  return () => dropDatabase(template);
}
