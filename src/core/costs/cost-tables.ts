/** The family of the markup that holds for hardware whose own family has none. */
export const ALL_HARDWARE = '*';
