import { expect, test } from 'vitest';
import { CATALOGUES } from './locale.ts';

const placeholdersOf = (catalogue: Record<string, string>) =>
  Object.entries(catalogue)
    .map(([key, message]) => `${key}: ${(message.match(/\{\w+\}/g) ?? []).toSorted().join()}`)
    .toSorted();

test.each(Object.entries(CATALOGUES))(
  'each message in %s has the placeholders of the English',
  (_language, catalogue) => {
    expect(placeholdersOf(catalogue)).toEqual(placeholdersOf(CATALOGUES.en));
  },
);
