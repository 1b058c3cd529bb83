import { Refusal } from './refusal.ts';

export type Literal = string | number | boolean | null | { lastDays: number };

export type Filter =
  | { join: 'and' | 'or'; filters: Filter[] }
  | { path: string; operator: string; values: Literal[] | Statement };

export interface Statement {
  paths: string[];
  object: string;
  filter?: Filter;
  order?: { path: string; isDescending: boolean };
  limit?: number;
}

const TOKEN = /'(?:[^'\\]|\\.)*'|[\w.:+-]+|!=|<=|>=|\S/g;
const ESCAPED: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '%': '\\%', _: '\\_' };
const KEYWORDS: Record<string, Literal> = { null: null, true: true, false: false };

const malformed = (token?: string): Refusal => new Refusal('MALFORMED_QUERY', `unexpected token: ${token ?? '<EOF>'}`);

function literalOf(token: string): Literal {
  if (/^'.*'$/s.test(token)) return token.slice(1, -1).replace(/\\(.)/g, (_all, sign: string) => ESCAPED[sign] ?? sign);
  if (Object.hasOwn(KEYWORDS, token.toLowerCase())) return KEYWORDS[token.toLowerCase()] ?? null;
  if (/^-?\d+(\.\d+)?$/.test(token)) return Number(token);
  if (/^\d{4}-\d{2}-\d{2}/.test(token)) return token;
  const days = /^LAST_N_DAYS:(\d+)$/i.exec(token)?.[1];
  if (!days) throw malformed(token);
  return { lastDays: Number(days) };
}

/** Reads the SOQL that integrations mostly send: fields and lookups, WHERE with semi-joins, ORDER BY and LIMIT. */
export function parseSoql(text: string): Statement {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const isNext = (word: string): boolean => tokens[0]?.toLowerCase() === word;
  const accept = (word: string): boolean => isNext(word) && tokens.shift() !== undefined;

  function take(pattern: RegExp): string {
    const token = tokens.shift();
    if (token === undefined || !pattern.test(token)) throw malformed(token);
    return token;
  }
  function separated<Item>(separator: string, read: () => Item): Item[] {
    const items = [read()];
    while (accept(separator)) items.push(read());
    return items;
  }
  function closed<Inner>(inner: Inner): Inner {
    take(/^\)$/);
    return inner;
  }
  const name = (): string => take(/^[a-z][\w.]*$/i);
  const literal = (): Literal => literalOf(take(/./));

  function comparison(): Filter {
    if (accept('(')) return closed(anyOf());
    const path = name();
    const operator = take(/^(=|!=|<=?|>=?|in|like)$/i).toLowerCase();
    if (operator !== 'in') return { path, operator, values: [literal()] };
    take(/^\($/);
    return { path, operator: '=', values: closed(isNext('select') ? statement() : separated(',', literal)) };
  }
  const allOf = (): Filter => ({ join: 'and', filters: separated('and', comparison) });
  const anyOf = (): Filter => ({ join: 'or', filters: separated('or', allOf) });

  function statement(): Statement {
    take(/^select$/i);
    const paths = separated(',', name);
    take(/^from$/i);
    const parsed: Statement = { paths, object: name() };
    if (accept('where')) parsed.filter = anyOf();
    if (accept('order') && take(/^by$/i))
      parsed.order = { path: name(), isDescending: !accept('asc') && accept('desc') };
    if (accept('limit')) parsed.limit = Number(take(/^\d+$/));
    return parsed;
  }

  const parsed = statement();
  if (tokens.length > 0) throw malformed(tokens[0]);
  return parsed;
}
