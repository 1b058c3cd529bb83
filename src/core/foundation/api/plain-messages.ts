import type * as z from 'zod';
import { countOf, listOf } from '../text/words.ts';

type Issue = z.core.$ZodRawIssue;

const NO_VALUE = 'Please enter a value.';
const MAX_CHOICES_NAMED = 8;

const ASKING_FOR_TYPE: Record<string, string> = {
  string: 'Enter text.',
  number: 'Enter a number.',
  int: 'Enter a whole number.',
  boolean: 'Answer yes or no.',
  array: 'Give a list.',
  object: 'Give a set of named values.',
  record: 'Give a set of named values.',
};

const ASKING_FOR_FORMAT: Record<string, string> = {
  uuid: 'This is not a valid id.',
  url: 'Enter a web address, such as https://example.com.',
  email: 'Please enter a valid email address.',
  date: 'Enter a date that exists, as YYYY-MM-DD.',
  datetime: 'Enter a date and a time, such as 2027-04-15T09:30:00Z.',
};

const figure = (limit: number | bigint): string => limit.toLocaleString('en-US', { maximumFractionDigits: 10 });

function askForLess(origin: string, limit: number | bigint, isIncluded: boolean): string {
  if (origin === 'string') return `Use at most ${countOf(Number(limit), 'character')}.`;
  if (origin === 'array') return `Give at most ${countOf(Number(limit), 'item')}.`;
  if (limit >= Number.MAX_SAFE_INTEGER) return 'This number is too large.';
  return isIncluded ? `Enter at most ${figure(limit)}.` : `Enter less than ${figure(limit)}.`;
}

function askForMore(origin: string, limit: number | bigint, isIncluded: boolean): string {
  if (origin === 'string') return limit === 1 ? NO_VALUE : `Use at least ${countOf(Number(limit), 'character')}.`;
  if (origin === 'array') return `Give at least ${countOf(Number(limit), 'item')}.`;
  if (limit <= Number.MIN_SAFE_INTEGER) return 'This number is too small.';
  return isIncluded ? `Enter ${figure(limit)} or more.` : `Enter more than ${figure(limit)}.`;
}

/** An empty choice comes from a form, whose user has the list in front of them. A program is told what it may send. */
function askForChoice({ input }: Issue, values: readonly unknown[]): string {
  if (input == null || input === '' || values.length > MAX_CHOICES_NAMED) return 'Please choose from the list.';
  return `Choose ${listOf(values.map(String), 'or')}.`;
}

/** Says in plain words what is wanted, in place of the validator's own text. */
export function plainMessage(issue: Issue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input == null ? NO_VALUE : (ASKING_FOR_TYPE[issue.expected] ?? 'This is the wrong kind of value.');
    case 'too_big':
      return askForLess(issue.origin, issue.maximum, issue.inclusive !== false);
    case 'too_small':
      return askForMore(issue.origin, issue.minimum, issue.inclusive !== false);
    case 'invalid_format':
      return issue.input === '' ? NO_VALUE : (ASKING_FOR_FORMAT[issue.format] ?? 'This is not in the expected format.');
    case 'invalid_value':
      return askForChoice(issue, issue.values);
    case 'not_multiple_of':
      return `Enter a multiple of ${figure(issue.divisor)}.`;
    case 'unrecognized_keys':
      return `Leave out ${listOf(issue.keys.slice(0, MAX_CHOICES_NAMED))}.`;
    default:
      return issue.input == null ? NO_VALUE : 'This value is not one that can be used here.';
  }
}
