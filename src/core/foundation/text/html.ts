/** Markup that is safe to send as it is. Only `html` makes it. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}
export type Html = Markup;

type Content = string | number | Html | null | undefined | false | readonly Content[];

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'string' || typeof content === 'number') return escapeHtml(String(content));
  return content ? content.map(render).join('') : '';
}

/** A template tag that escapes whatever is put into it, apart from other `html` results. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Markup(parts.map((part, index) => part + render(values[index])).join(''));
}
