// Exact fractions, written for plainness and sharing no code with the product.
export type Fraction = [bigint, bigint];

export function fraction(value: string | number, over = 1): Fraction {
  const [whole, decimals = ''] = String(value).split('.');
  return [BigInt(whole + decimals), 10n ** BigInt(decimals.length) * BigInt(over)];
}

function reduced(top: bigint, bottom: bigint): Fraction {
  let [a, b] = [top < 0n ? -top : top, bottom];
  while (b > 0n) [a, b] = [b, a % b];
  return [top / a, bottom / a];
}

export const product = (...all: Fraction[]) => all.reduce(([a, b], [c, d]) => reduced(a * c, b * d), fraction(1));
export const sum = (...all: Fraction[]) => all.reduce(([a, b], [c, d]) => reduced(a * d + c * b, b * d), fraction(0));
export const difference = (left: Fraction, right: Fraction) => sum(left, product(right, fraction(-1)));
export const quotient = (left: Fraction, [top, bottom]: Fraction) => product(left, [bottom, top]);
export const percent = (text = '0') => fraction(text, 100);
export const less = (text?: string) => difference(fraction(1), percent(text));
export const more = (text?: string) => sum(fraction(1), percent(text));

export function written([top, bottom]: Fraction, decimals: number): string {
  const size = ((top < 0n ? -top : top) * 10n ** BigInt(decimals) * 2n + bottom) / (bottom * 2n);
  const digits = size.toString().padStart(decimals + 1, '0');
  const text = decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
  return top < 0n && size > 0n ? `-${text}` : text;
}

export const rounded = (value: Fraction, decimals: number) => fraction(written(value, decimals));
