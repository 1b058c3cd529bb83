import { expect, test } from 'vitest';
import { readEnvironment } from './environment.ts';

const read = (variables: object) => readEnvironment({ HEADROOM_SECRET: 'x'.repeat(32), ...variables });

test.each([
  ['TRUST_PROXY', '0.0.0.0/0', "Give the proxies' addresses"],
  ['TRUST_PROXY', '10.0.0.0/99', "Give the proxies' addresses"],
  ['TRUST_PROXY', '10.0.0.0/', "Give the proxies' addresses"],
  ['DATABASE_CA_FILE', 'no-such.pem', 'There is no such file'],
  ['DATABASE_CA_FILE', 'docs', 'There is no such file'],
  ['DATABASE_CA_FILE', 'package.json', 'It is not a PEM file'],
])('%s=%s is refused by its name', (name, value, words) => {
  expect(() => read({ [name]: value })).toThrow(`${name}: ${words}`);
});

test('a list may have spaces and a last comma, and a network a prefix length or a mask', () => {
  expect(
    read({ EMBED_ORIGINS: 'https://a.example/, ', TRUST_PROXY: 'loopback, 10.0.0.0/255.0.0.0, fd00::/64,' }),
  ).toMatchObject({
    EMBED_ORIGINS: ['https://a.example'],
    TRUST_PROXY: ['loopback', '10.0.0.0/255.0.0.0', 'fd00::/64'],
  });
});
