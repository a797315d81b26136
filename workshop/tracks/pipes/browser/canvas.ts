// Paints the close-up and the whole maze alike. Lines are cut into short pieces and the area into
// rows, so that a step repaints only what it changes.

import { find } from '../../draw/pages/browser/dom';
import { times } from '../../rows';
import { maze, rowOf, strips } from './walk';

const PIECE = 100;

export const [whole, near] = ['#whole', '#near'].map((id) => find<SVGSVGElement>(id));

export function set(selector: string, attribute: string, value: string): void {
  for (const svg of [whole, near]) svg.querySelector(selector)?.setAttribute(attribute, value);
}

/** Adds a path to a group of both drawings, and returns the function that reshapes it. */
function addPath(group: string, classes = ''): (d: string) => void {
  const paths = [whole, near].map((svg) =>
    find(group, svg).appendChild(document.createElementNS(svg.namespaceURI, 'path')),
  );
  for (const path of paths) path.setAttribute('class', classes);
  return (d) => paths.forEach((path) => path.getAttribute('d') !== d && path.setAttribute('d', d));
}

/** Returns the function that shows a line up to its nth point. */
export function growingLine(group: string, points: readonly string[]): (end: number) => void {
  const count = Math.ceil(points.length / PIECE);
  const pieces = times(count, () => ({ reshape: addPath(group), length: 0 }));
  return (end) =>
    pieces.forEach((piece, n) => {
      const length = Math.max(0, Math.min(PIECE, end - n * PIECE));
      if (length === piece.length) return;
      piece.length = length;
      const some = points.slice(n * PIECE, n * PIECE + length + 1);
      piece.reshape(length > 0 ? `M${some.join('L')}` : '');
    });
}

/** Returns the function that shades the cells by what the first n strips have done to them. */
export function growingArea(): (end: number) => void {
  const rows = times(maze.height, () => ({
    ends: new Array<number>(maze.width + 1).fill(0),
    added: addPath('.cover', 'fill-sky'),
    taken: addPath('.cover', 'fill-sand'),
  }));
  let done = 0;
  return (end) => {
    const touched = new Set<number>();
    for (let move = Math.min(done, end); move < Math.max(done, end); move++) {
      if (!strips[move] || !rows[rowOf(move)]) continue;
      const length = Math.min(Math.round(Math.abs(strips[move])), maze.width);
      rows[rowOf(move)].ends[length] += Math.sign(strips[move]) * Math.sign(end - done);
      touched.add(rowOf(move));
    }
    done = end;
    for (const y of touched) {
      const paths: Record<number, string> = { 1: '', 0: '', '-1': '' };
      for (let x = maze.width, from = x, cover = 0; x >= 0; x--) {
        if (x > 0 && rows[y].ends[x] === 0) continue;
        paths[Math.sign(cover)] += `M${x * 10} ${y * 10}H${from * 10}v10H${x * 10}z`;
        [from, cover] = [x, cover + rows[y].ends[x]];
      }
      rows[y].added(paths[1]);
      rows[y].taken(paths[-1]);
    }
  };
}
