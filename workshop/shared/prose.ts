import MarkdownIt from 'markdown-it';
import { indent, wrap } from './text';

/** A hint or a part of a lesson, as plain wrapped text. */
export function prose(markdown: string): string {
  const tokens = new MarkdownIt().parse(markdown, {});
  const blocks = tokens.flatMap(({ type, content, children }, index) => {
    if (type === 'fence' || type === 'code_block') return [indent(content.trimEnd(), 4)];
    if (type !== 'inline') return [];
    const text = (children ?? [])
      .map((child) => (child.type === 'softbreak' ? ' ' : child.content))
      .join('');
    const isItem = tokens[index - 2]?.type === 'list_item_open';
    return [isItem ? `- ${indent(wrap(text, 74), 2).trimStart()}` : wrap(text)];
  });
  return blocks.join('\n\n');
}
