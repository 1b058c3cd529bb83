const INT8 = 20;
const DATE = 1082;
const TIMESTAMPTZ = 1184;
const NUMERIC = 1700;

const asText = (text: string): string => text;

/** Both engines read these types the same way, by type id. */
export const TYPE_PARSERS: Record<number, (text: string) => unknown> = {
  [INT8]: Number,
  [DATE]: asText,
  [NUMERIC]: asText,
  [TIMESTAMPTZ]: (text) => new Date(text).toISOString(),
};
