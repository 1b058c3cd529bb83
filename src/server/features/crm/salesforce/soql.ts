/** Text that is safe to send as SOQL. */
class Fragment {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}
export type Soql = Fragment;

const ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't', '\b': 'b', '\f': 'f' };

function render(value: string | Soql | readonly string[]): string {
  if (value instanceof Fragment) return value.text;
  if (typeof value !== 'string') return `(${value.map(render).join(', ')})`;
  return `'${value.replace(/[\\'"\n\r\t\b\f]/g, (character) => `\\${ESCAPES[character] ?? character}`)}'`;
}

/** A template tag that makes a literal of each string, and a list of literals of each array. */
export function soql(parts: TemplateStringsArray, ...values: (string | Soql | readonly string[])[]): Soql {
  const rendered = values.map(render);
  return new Fragment(parts.map((part, index) => part.replace(/\s+/g, ' ') + (rendered[index] ?? '')).join(''));
}

/** Field names or paths, for a select list. Salesforce refuses one that is there twice, in whatever case. */
export function fieldList(paths: readonly string[]): Soql {
  const stranger = paths.find((path) => !/^\w+(\.\w+)*$/.test(path));
  if (stranger !== undefined) throw new Error(`"${stranger}" is not the name of a Salesforce field.`);
  return new Fragment([...new Map(paths.map((path) => [path.toLowerCase(), path])).values()].join(', '));
}

/** A LIKE pattern that finds the text anywhere, with its own `%` and `_` taken literally. */
export function anywhere(text: string): Soql {
  return new Fragment(`'%${render(text).slice(1, -1).replace(/[%_]/g, '\\$&')}%'`);
}

/** For a field that a query should filter on only in some orgs. */
export const NOTHING: Soql = new Fragment('');
