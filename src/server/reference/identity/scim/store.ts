import type { Context } from '../../../foundation/platform/context.ts';
import type { Provider } from '../providers/tables.ts';
import type { Query } from './protocol.ts';

/** A request from one provider, which sees only the users and groups that it has sent. */
export interface ScimContext extends Context {
  provider: Provider;
}

export type Stored<Resource> = Resource & { id: string };

/** One kind of resource. Writes run in a transaction that holds the lock on users. */
export interface Store<Resource> {
  name: 'User' | 'Group';
  schema: string;
  read(body: unknown): Resource;
  patch(resource: Resource, body: unknown): Resource;
  find(ctx: ScimContext, query: Query): Promise<{ resources: Stored<Resource>[]; total: number }>;
  create(ctx: ScimContext, resource: Resource): Promise<string>;
  replace(ctx: ScimContext, before: Stored<Resource>, after: Resource): Promise<void>;
  remove(ctx: ScimContext, resource: Stored<Resource>): Promise<void>;
}
