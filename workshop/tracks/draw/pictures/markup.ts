// SVG and HTML are built with one template tag, which escapes everything that it did not build.

export class Markup {
  /** `source` is trusted as it is. */
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

export function markup(literals: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(literals.reduce((all, next, at) => all + sourceOf(values[at - 1]) + next));
}

export function escape(text: string): string {
  return (
    text
      .replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`)
      // XML has no way to write these at all.
      .replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
  );
}

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === 'string') return escape(content);
  if (typeof content === 'number') return String(Math.round(content * 1000) / 1000);
  return content ? content.map(sourceOf).join('') : '';
}
