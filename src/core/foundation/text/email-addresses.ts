/** One entry of a list: an address in angle brackets after any name, or else a bare address. */
const ENTRY = /(?:(?:"[^"]*"|[^"<>@])*<([^<>]*)>|((?:"[^"]*")?[^\s,;<>]+))[\s,;]*/gy;
const ATOM = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const ADDRESS = new RegExp(`^(${ATOM}(?:\\.${ATOM})*|"[ !#-;=?-[\\]-~]+")@([\\p{L}\\p{M}\\p{N}.-]+)$`, 'u');
const ASCII_DOMAIN = /^([a-z\d][a-z\d-]{0,62}\.)+[a-z][a-z\d-]{1,62}$/;
const MAX_LENGTH = 254;

function asciiDomain(domain: string): string {
  return URL.canParse(`http://${domain}`) ? new URL(`http://${domain}`).hostname : '';
}

function isAddress(address: string): boolean {
  const domain = ADDRESS.exec(address)?.[2];
  return domain !== undefined && address.length <= MAX_LENGTH && ASCII_DOMAIN.test(asciiDomain(domain));
}

/**
 * Reads addresses as people type or paste them: with names, separated by commas, semicolons or spaces, and with the
 * invisible characters that copying leaves. Gives each once, in lower case, or null if any part is not an address.
 */
export function readEmailAddresses(typed: string): string[] | null {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/’/g, "'")
    .toLowerCase()
    .trim();
  const entries = [...text.matchAll(ENTRY)];
  const addresses = entries.map(([, bracketed, bare = '']) => (bracketed ?? bare).trim().replace(/^mailto:|\.$/g, ''));
  const isAllRead = entries.map(([entry]) => entry).join('') === text;
  return isAllRead && addresses.length > 0 && addresses.every(isAddress) ? [...new Set(addresses)] : null;
}

/** An international domain has two spellings. A user is known by the ASCII one, which sign-in providers also give. */
export function withAsciiDomain(address: string): string {
  return address.toLowerCase().replace(/(?<=@)[^@]+$/, (domain) => asciiDomain(domain) || domain);
}
