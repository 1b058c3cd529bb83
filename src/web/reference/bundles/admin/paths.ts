export const BUNDLES_PATH = '/commcat/bundles/ref';

export function bundlePath(sku: string): string {
  return `/commcat/bundles/${encodeURIComponent(sku)}/ref`;
}
