/** Where the clock of every server test starts. */
export const TEST_START = '2027-01-15T10:00:00.000Z';
