// The course's Markdown as HTML. Only a few tags of raw HTML count; any other shows as text.

import MarkdownIt from 'markdown-it';
import { escape, Markup, markup } from '../tracks/draw/pictures/markup';
import { preformatted } from './blocks';

/** Where a link, an image or a path in code type leads in the book. Undefined makes it plain text. */
export type Resolve = (target: string, kind: 'link' | 'image' | 'code') => string | undefined;

const HARMLESS = /&#60;(\/?(?:details|summary|kbd|code|sub|sup|br))&#62;/g;

const markdown = new MarkdownIt({ html: true });
const { rules } = markdown.renderer;
rules.html_block = rules.html_inline = (tokens, n) =>
  escape(tokens[n].content.replace(/<!--.*?-->/gs, '')).replace(HARMLESS, '<$1>');
rules.fence = rules.code_block = (tokens, n) => preformatted(tokens[n].content).source;
rules.ready = (tokens, n) => tokens[n].content;
rules.table_open = () => '<div class="scrolls"><table>';
rules.table_close = () => '</table></div>';

/** A figure leads to its own file, where it can be enlarged. */
export function figure(src: string, alt: string): Markup {
  return markup`<a class="figure" href="${src}"><img src="${src}" alt="${alt}"></a>`;
}

/** The text of the page's first heading, and its first paragraph, less a lead-in to what follows. */
export function openingOf(source: string): { title?: string; summary?: string } {
  const tokens = markdown.parse(source, {});
  const after = (type: string): string | undefined =>
    tokens
      .find((_, n) => tokens[n - 1]?.type === type)
      ?.children?.map((child) => (child.type === 'softbreak' ? ' ' : child.content))
      .join('');
  const summary = after('paragraph_open')?.replace(/(?<=[.?!]) ((?![.?!] ).)*:$/, '');
  return { title: after('heading_open'), summary: summary?.replace(/:$/, '.') };
}

export function renderMarkdown(source: string, resolve: Resolve): Markup {
  const tokens = markdown.parse(source, {});
  tokens.forEach((token, n) => {
    if (token.type === 'heading_open') token.attrSet('id', slugOf(tokens[n + 1].content));
    let [isPlain, isInLink] = [false, false];
    for (const child of token.children ?? []) {
      if (child.type === 'link_open') {
        const href = resolve(child.attrGet('href') ?? '', 'link');
        child.attrSet('href', href ?? '');
        isPlain = href === undefined;
      }
      if (child.type.startsWith('link_')) [child.hidden, isInLink] = [isPlain, child.nesting > 0];
      if (child.type === 'image') {
        const src = resolve(child.attrGet('src') ?? '', 'image');
        if (src === undefined) child.type = 'text';
        else if (isInLink) child.attrSet('src', src);
        else [child.type, child.content] = ['ready', figure(src, child.content).source];
      }
      const href = child.type === 'code_inline' && !isInLink && resolve(child.content, 'code');
      if (href)
        [child.type, child.content] = [
          'ready',
          markup`<a href="${href}"><code>${child.content}</code></a>`.source,
        ];
    }
  });
  return new Markup(markdown.renderer.render(tokens, markdown.options, {}));
}

/** As GitHub names a heading, so that the same links work in both places. */
function slugOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}
