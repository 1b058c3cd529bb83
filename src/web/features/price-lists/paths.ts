export const PRICE_LISTS_PATH = '/commcat/skupricing/ref?tab=lists';

export function priceListPath(id: string): string {
  return `/commcat/skupricing/${id}/ref`;
}
