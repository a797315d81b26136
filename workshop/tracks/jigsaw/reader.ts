import { excerpt, faultAt, nameOfSymbol, SavedLine, usualWidth } from '../reading/lines';
import { Reader } from '../track';

// The largest jigsaw that is promised to solve.
export const MOST_TILES = 10_000;
const LEAST_SIDE = 3;
export const MOST_SIDE = 32;

/** The colon is required: without it, the end of the id may be gone too. */
const HEADING = /^tile\s*(\d+)\s*:$/i;
const STRANGE = /[^#.]/u;
const COPY_AGAIN = 'Copy the whole puzzle again.';

interface Block {
  readonly id: string;
  readonly heading: SavedLine;
  readonly rows: SavedLine[];
}

export const reader: Reader = {
  looks: 'rows of # .',
  limit: `${MOST_TILES} tiles`,
  recognises: (text) => !STRANGE.test(text) || HEADING.test(text),
  tidy: tidyJigsaw,
  lineNamedIn(message, lines) {
    const heading = `Tile ${/\btile (\d+)/i.exec(message)?.[1]}:`;
    return lines.find(({ text }) => text === heading);
  },
};

/** The tiles alone, each under a heading such as `Tile 1951:`, with a blank line between them. */
function tidyJigsaw(lines: readonly SavedLine[]): SavedLine[] {
  const blocks = blocksOf(withoutTitle(lines));
  const side = usualWidth(blocks.flatMap(({ rows }) => rows));
  checkSize(blocks, side);
  blocks.forEach((block, n) => checkShape(block, side, n === blocks.length - 1));
  return blocks
    .flatMap(({ id, heading, rows }) => [
      { ...heading, text: '' },
      { ...heading, text: `Tile ${id}:` },
      ...rows,
    ])
    .slice(1);
}

/** A line right above pixels is no title, but a damaged heading. */
function withoutTitle(lines: readonly SavedLine[]): readonly SavedLine[] {
  const isKept = ({ text }: SavedLine, n: number): boolean =>
    HEADING.test(text) || isMostlyPixels(text) || isMostlyPixels(lines.at(n + 1)?.text ?? '');
  return lines.slice(lines.findIndex(isKept));
}

function isMostlyPixels(text: string): boolean {
  return text.replace(/[#.]/g, '').length < text.length / 2;
}

function blocksOf(lines: readonly SavedLine[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const id = HEADING.exec(line.text)?.[1];
    const strange = STRANGE.exec(line.text);
    const block = blocks.at(-1);
    if (id !== undefined) blocks.push({ id, heading: line, rows: [] });
    else if (block && !strange) block.rows.push(line);
    else if (block && strange && /^[#.]|[#.]$/.test(line.text) && !/^tile/i.test(line.text)) {
      const message = `A tile is made of # and . alone, but here is ${nameOfSymbol(strange[0])}.`;
      throw faultAt(line, message, strange.index);
    } else if (line === lines.at(-1) && /^(t|ti|til|tile\s*\d*)$/i.test(line.text)) {
      throw faultAt(line, `The last tile is cut off in its heading. ${COPY_AGAIN}`);
    } else {
      throw faultAt(line, `Expected a heading such as "Tile 1951:", but here is ${excerpt(line)}.`);
    }
  }
  return blocks;
}

function checkSize(blocks: readonly Block[], side: number): void {
  if (blocks.length > MOST_TILES) {
    const message = `There are ${blocks.length} tiles. The limit is ${MOST_TILES}.`;
    throw faultAt(blocks[MOST_TILES].heading, message);
  }
  const isCutOff = blocks.length === 1 && blocks[0].rows.length <= 1;
  if (!isCutOff && (side < LEAST_SIDE || side > MOST_SIDE)) {
    const message = `The tiles have a side of ${side}. The limits are ${LEAST_SIDE} and ${MOST_SIDE}.`;
    throw faultAt(blocks[0].heading, message);
  }
}

function checkShape({ id, heading, rows }: Block, side: number, isLast: boolean): void {
  const odd = rows.slice(0, side).find(({ text }) => text.length !== side);
  const end = rows.at(-1) ?? heading;
  const stopsShort = odd ? odd === end && odd.text.length < side : rows.length < Math.max(side, 1);
  if (isLast && stopsShort) throw faultAt(end, `The last tile, ${id}, is cut off. ${COPY_AGAIN}`);
  if (odd) {
    const message = `This row of tile ${id} is ${odd.text.length} wide, but the tiles are ${side} wide.`;
    throw faultAt(odd, message, Math.min(odd.text.length, side));
  }
  const height = `Tile ${id} is ${rows.length} high, but the tiles are ${side} wide`;
  if (rows.length < side) throw faultAt(heading, `${height}: a row is missing.`);
  if (rows.length > side) throw faultAt(rows[side], `${height}. Is a heading missing here?`);
}
