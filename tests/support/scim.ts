/** Speaks to `/scim/v2` as a provider does. */
export function scimClient(baseUrl: string, token: string) {
  async function send(method: string, path: string, body?: object | string) {
    const response = await fetch(`${baseUrl}/scim/v2${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/scim+json; charset=utf-8' },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }
  return {
    send,
    find: async (kind: string, filter: string, more = '') =>
      (await send('GET', `/${kind}?filter=${encodeURIComponent(filter)}${more}`)).body,
    patch: (path: string, ...Operations: object[]) =>
      send('PATCH', path, { schemas: ['urn:ietf:params:scim:api:messages:2.0:PatchOp'], Operations }),
  };
}
