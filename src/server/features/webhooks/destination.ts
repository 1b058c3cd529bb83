import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { AppError } from '../../../core/foundation/api/errors.ts';
import type { Environment } from '../../foundation/platform/environment.ts';

// A webhook must not become a way into the server's own network.

const PRIVATE_RANGES = [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12', '192.0.0.0/24'],
  ...['192.168.0.0/16', '198.18.0.0/15', '224.0.0.0/3'],
  ...['::/96', '64:ff9b::/32', '2001::/32', '2002::/16', 'fc00::/7', 'fe80::/9', 'ff00::/8'],
];
const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');

const privateAddresses = new BlockList();
for (const [network = '', bits] of PRIVATE_RANGES.map((range) => range.split('/'))) {
  privateAddresses.addSubnet(network, Number(bits), familyOf(network));
}

const isPrivate = (address: string): boolean => privateAddresses.check(address, familyOf(address));
const privateHostFault = (host: string): string =>
  `${host} is on a private network. To allow it, add it to the server's WEBHOOK_PRIVATE_HOSTS setting.`;

function isTrusted(env: Environment, url: URL): boolean {
  return env.WEBHOOK_PRIVATE_HOSTS.includes(url.hostname) || env.WEBHOOK_PRIVATE_HOSTS.includes(url.host);
}

/** Why nothing may be sent to the address, as far as that shows without looking its name up. */
export function destinationFault(env: Environment, url: URL): string | undefined {
  if (url.username || url.password)
    return 'Remove the user name and password from the address. The receiver should check the signature instead.';
  if (isTrusted(env, url)) return undefined;
  const address = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(address) && isPrivate(address)) return privateHostFault(url.hostname);
  return url.protocol === 'https:' ? undefined : 'Use https, because deliveries contain prices.';
}

/** Checks the same IP addresses that are then connected to, so that DNS cannot give another answer in between. */
const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, '');
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    return done(addresses.some(isPrivate) ? new AppError('REFUSED', privateHostFault(hostname)) : null, found, family);
  });
};

export function lookupFor(env: Environment, url: URL): LookupFunction | undefined {
  return isTrusted(env, url) ? undefined : lookUpPublic;
}
