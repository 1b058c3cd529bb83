import { GROUP_SCHEMA, MAX_PAGE_SIZE, USER_SCHEMA } from './protocol.ts';

export const SERVICE_PROVIDER_CONFIG = {
  schemas: ['urn:ietf:params:scim:schemas:core:2.0:ServiceProviderConfig'],
  patch: { supported: true },
  filter: { supported: true, maxResults: MAX_PAGE_SIZE },
  bulk: { supported: false, maxOperations: 0, maxPayloadSize: 0 },
  changePassword: { supported: false },
  sort: { supported: false },
  etag: { supported: false },
  authenticationSchemes: [
    { type: 'oauthbearertoken', name: 'Bearer token', description: "The provider's SCIM token, made by an IT admin." },
  ],
};

function attribute(name: string, traits: object = {}): object {
  const usual = { type: 'string', multiValued: false, required: false, caseExact: false, uniqueness: 'none' };
  return { name, ...usual, mutability: 'readWrite', returned: 'default', ...traits };
}

const complex = (name: string, subAttributes: object[], multiValued = false): object =>
  attribute(name, { type: 'complex', subAttributes, multiValued });

const UNIQUE = { required: true, uniqueness: 'server' };

export const SCHEMAS = [
  {
    id: USER_SCHEMA,
    name: 'User',
    attributes: [
      attribute('userName', UNIQUE),
      attribute('displayName'),
      complex('name', [attribute('formatted'), attribute('givenName'), attribute('familyName')]),
      complex('emails', [attribute('value'), attribute('type'), attribute('primary', { type: 'boolean' })], true),
      attribute('active', { type: 'boolean' }),
    ],
  },
  {
    id: GROUP_SCHEMA,
    name: 'Group',
    attributes: [attribute('displayName', UNIQUE), complex('members', [attribute('value')], true)],
  },
].map((schema) => ({ schemas: ['urn:ietf:params:scim:schemas:core:2.0:Schema'], ...schema }));

export const RESOURCE_TYPES = SCHEMAS.map(({ id, name }) => ({
  schemas: ['urn:ietf:params:scim:schemas:core:2.0:ResourceType'],
  id: name,
  name,
  endpoint: `/${name}s`,
  schema: id,
}));
