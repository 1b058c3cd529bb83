import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';

/** An export's files as values, by their names without `.json`. */
export type Config = ReturnType<typeof JSON.parse>;

export function configIn(zip: Uint8Array): Config {
  const files = Object.entries(unzipSync(zip));
  return Object.fromEntries(files.map(([name, bytes]) => [name.replace('.json', ''), JSON.parse(strFromU8(bytes))]));
}

export function zipOf(config: Config) {
  const files = Object.entries(config).map(([name, value]) => [`${name}.json`, strToU8(JSON.stringify(value))]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}
