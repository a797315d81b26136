// A text file beside the features, which their steps read. It gets a page, and mentions link to it.

import { posix } from 'node:path';
import { Link } from '../pages/page';
import { Markup, markup } from '../pictures/markup';
import { GridOf, gridView, preformatted } from './blocks';
import { nameOf } from './shelf';

/** What the features call `features/sums/long-list.txt`: "long list". */
export function phraseOf(path: string): string {
  return posix.basename(path, '.txt').replaceAll('-', ' ');
}

/** The ways in which a feature may name these files, longest first, and their pages. */
export function mentionsOf(paths: readonly string[]): Link[] {
  return paths.flatMap((path) =>
    [path, posix.basename(path), phraseOf(path)].map((words) => ({ words, href: nameOf(path) })),
  );
}

/** Each part between blank lines is drawn by itself, so that the parts fill the page's width. */
export function dataFileView(path: string, text: string, gridOf?: GridOf): Markup {
  const parts = text.trimEnd().split(/\r?\n\s*\n/);
  const drawn = parts.map((part) => {
    const grid = gridOf?.(part);
    return grid ? gridView(part, grid) : markup`<pre>\n${part}</pre>`;
  });
  return markup`<div class="alone"><h1>The ${phraseOf(path)}</h1>
<p class="source"><code>${path}</code></p>
<div class="parts">${drawn}</div>
<details><summary>As text</summary>${preformatted(text)}</details></div>`;
}
