// Layout for pictures on a terminal.

import { stripVTControlCharacters } from 'node:util';
import { lines, paint } from '../../../shared/text';
import { times } from '../../rows';
import { inGroupsOf, largest, longest } from './panel';

/** The lines of a picture. They may hold colours. */
export type Block = readonly string[];

function lengthOf(line: string): number {
  return stripVTControlCharacters(line).length;
}

function padded(line: string, width: number): string {
  return line + ' '.repeat(Math.max(0, width - lengthOf(line)));
}

/** The columns that the widest block takes, with the gap after it. */
export function pitchOf(blocks: readonly Block[]): number {
  return largest(blocks.flat().map(lengthOf)) + 2;
}

/** Blocks side by side, at most `perShelf` of them, and no more than fit in `columns`. */
export function shelved(blocks: readonly Block[], columns: number, perShelf = Infinity): string {
  const pitch = pitchOf(blocks);
  const count = Math.max(1, Math.min(perShelf, Math.floor((columns + 2) / pitch)));
  const draw = (shelf: readonly Block[]): string => {
    const line = (y: number): string =>
      shelf.map((block) => padded(block[y] ?? '', pitch)).join('');
    return times(longest(shelf), (y) => line(y).trimEnd()).join('\n');
  };
  return inGroupsOf(count, blocks).map(draw).join('\n\n');
}

/** A grid of characters. One that would wrap, and so turn to noise, is cut at the right instead. */
export function cropped(cells: readonly (readonly string[])[], columns: number): string {
  const width = longest(cells);
  return lines(
    cells.map((row) => row.slice(0, columns).join('').trimEnd()).join('\n'),
    width > columns && tooWide(width),
  );
}

/** How many characters a cell gets: two make it square, if there is room for them. */
export function spanOf(cells: number, columns: number): number {
  return cells * 2 <= Math.min(columns, 120) ? 2 : 1;
}

export function tooWide(needed: number): string {
  return paint.dim(`Cut at the right: it needs ${needed} columns, or --out and an .svg file.`);
}
