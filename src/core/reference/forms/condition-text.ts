import type { Condition, ConditionGroup, Fact, Predicate } from '../conditions/tree.ts';

// quote_type string-equals "ELA" and (contract_length int-gt-than 24 or is_public_sector boolean true)

type Operator = Predicate['operator'];

const WORD_OF_OPERATOR: Record<Operator, string> = {
  equals: 'string-equals',
  not_equals: 'string-not-equals',
  greater_than: 'int-gt-than',
  at_least: 'int-at-least',
  less_than: 'int-less-than',
  at_most: 'int-at-most',
  one_of: 'one-of',
  none_of: 'none-of',
  includes: 'includes',
  excludes: 'excludes',
  is_unknown: 'is-undefined',
  is_known: 'is-defined',
};
const OPERATOR_OF_WORD = new Map(Object.entries(WORD_OF_OPERATOR).map(([key, word]) => [word, key as Operator]));

const TOKEN = /"(?:[^"\\]|\\.)*"|'[^']*'|&&|\|\||[\w.-]+|\S/g;
const MAX_DEPTH = 10;

interface Reader {
  /** Moves past the next token if it is one of these. */
  accept: (...words: string[]) => boolean;
  take: (expected: string, shape: RegExp) => string;
}

function readerOf(text: string): Reader {
  const tokens = text.match(TOKEN) ?? [];
  let position = 0;
  return {
    accept(...words) {
      const isNext = words.includes(tokens[position]?.toLowerCase() ?? '');
      if (isNext) position++;
      return isNext;
    },
    take(expected, shape) {
      const token = tokens[position++] ?? '';
      if (shape.test(token)) return token;
      throw new SyntaxError(`Expected ${expected}, but ${token ? `found ${token}` : 'the condition ends'}.`);
    },
  };
}

function readText(reader: Reader): string {
  const token = reader.take('a value', /^(["'].*["']|[\w.-]+)$/s);
  if (token.startsWith("'")) return token.slice(1, -1);
  return token.startsWith('"') ? token.slice(1, -1).replace(/\\(.)/g, '$1') : token;
}

function readList(reader: Reader): string[] {
  if (reader.accept(']')) return [];
  const items = [readText(reader)];
  while (reader.accept(',')) items.push(readText(reader));
  reader.take('a comma or ]', /^\]$/);
  return items;
}

function readValue(reader: Reader, operator: Operator): Fact {
  if (reader.accept('[')) return readList(reader);
  if (!WORD_OF_OPERATOR[operator].startsWith('int-')) return readText(reader);
  const token = reader.take('a number', /^(-?\d{1,15}(\.\d+)?|".*")$/);
  // Dates and decimals stay text, which compares exactly.
  return /^-?\d+$/.test(token) ? Number(token) : token.replaceAll('"', '');
}

function readPredicate(reader: Reader): Predicate {
  const field = reader.take('the name of a field', /^[A-Za-z]\w*$/);
  if (reader.accept('boolean')) {
    const value = !reader.accept('false');
    if (value) reader.accept('true');
    return { field, operator: 'equals', value };
  }
  const word = reader.take(`an operator after ${field}`, /./);
  const operator = OPERATOR_OF_WORD.get(word.toLowerCase());
  if (!operator) {
    throw new SyntaxError(`${word} is not an operator. Use ${[...OPERATOR_OF_WORD.keys(), 'boolean'].join(', ')}.`);
  }
  if (operator === 'is_unknown' || operator === 'is_known') return { field, operator };
  return { field, operator, value: readValue(reader, operator) };
}

function readJoined(reader: Reader, match: ConditionGroup['match'], readPart: () => Condition): Condition {
  const joiners = match === 'all' ? ['and', '&&'] : ['or', '||'];
  const first = readPart();
  const conditions = [first];
  while (reader.accept(...joiners)) conditions.push(readPart());
  return conditions.length === 1 ? first : { match, conditions };
}

function readCondition(reader: Reader, depth: number): Condition {
  if (depth > MAX_DEPTH) throw new SyntaxError(`Parentheses may nest at most ${MAX_DEPTH} deep.`);
  function readOperand(): Condition {
    if (!reader.accept('(')) return readPredicate(reader);
    const inner = readCondition(reader, depth + 1);
    reader.take('a closing parenthesis', /^\)$/);
    return inner;
  }
  return readJoined(reader, 'any', () => readJoined(reader, 'all', readOperand));
}

/** `and` binds tighter than `or`, and empty text always holds. Throws a `SyntaxError` that says what was expected. */
export function parseCondition(text: string): ConditionGroup {
  if (text.trim() === '') return { match: 'all', conditions: [] };
  const reader = readerOf(text);
  const condition = readCondition(reader, 0);
  reader.take('"and" or "or"', /^$/);
  return 'match' in condition ? condition : { match: 'all', conditions: [condition] };
}

function printValue(value: Fact | undefined): string {
  if (Array.isArray(value)) return `[${value.map(printValue).join(', ')}]`;
  return typeof value === 'number' ? String(value) : `"${String(value ?? '').replace(/["\\]/g, '\\$&')}"`;
}

function printPredicate({ field, operator, value }: Predicate): string {
  if (typeof value === 'boolean') return `${field} boolean ${value === (operator === 'equals')}`;
  const word = WORD_OF_OPERATOR[operator];
  if (operator === 'is_unknown' || operator === 'is_known') return `${field} ${word}`;
  const isWhole = word.startsWith('int-') && typeof value === 'string' && /^-?\d{1,15}$/.test(value);
  return `${field} ${word} ${printValue(isWhole ? Number(value) : value)}`;
}

/** The text that parses back to the same condition. */
export function printCondition({ match, conditions }: ConditionGroup): string {
  return conditions
    .map((part) => ('match' in part ? `(${printCondition(part)})` : printPredicate(part)))
    .join(match === 'all' ? ' and ' : ' or ');
}
