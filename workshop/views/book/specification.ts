// Every feature on one page, with no lessons.

import { posix } from 'node:path';
import { Markup, markup } from '../pictures/markup';
import { FeatureView } from './feature';
import { anchor } from './map';

export interface Specified extends FeatureView {
  readonly path: string;
  /** The title of its track. */
  readonly track: string;
}

export function specificationView(features: readonly Specified[]): Markup {
  const idOf = (path: string): string => posix.relative('features', path).replace(/\W+/g, '-');
  const contents = [...new Set(features.map(({ track }) => track))].map((track) => {
    const items = features
      .filter((feature) => feature.track === track)
      .map(
        ({ path, title = path }) =>
          markup`<li>${anchor({ href: `#${idOf(path)}`, words: title })}</li>`,
      );
    return markup`<section><h2>${track}</h2><ul>${items}</ul></section>`;
  });
  return markup`<div class="alone specification"><h1>The specification</h1>
<div class="parts">${contents}</div>
${features.map(({ path, body }) => markup`<article class="feature" id="${idOf(path)}">${body}</article>\n`)}</div>`;
}
