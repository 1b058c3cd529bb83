export const MAX_UNITS = 1_000_000_000;
