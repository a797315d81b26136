// Paints the close-up and the whole maze alike. Lines are cut into short pieces and the area into
// rows, so that a step repaints only what it changes.

import { find } from '../../draw/pages/browser/dom';
import { maze, rowOf, strips } from './walk';

const PIECE = 100;

export const [whole, near] = ['#whole', '#near'].map((id) => find<SVGSVGElement>(id));

export function element(
  name: string,
  attributes: Record<string, string | number>,
  text = '',
): Element {
  const made = document.createElementNS(whole.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

export function set(selector: string, attribute: string, value: string): void {
  for (const svg of [whole, near]) svg.querySelector(selector)?.setAttribute(attribute, value);
}

/** Adds a path to a group of both drawings, and returns the function that reshapes it. */
function addPath(group: string, attributes = {}): (d: string) => void {
  const paths = [whole, near].map((svg) =>
    find(group, svg).appendChild(element('path', attributes)),
  );
  return (d) => paths.forEach((path) => path.getAttribute('d') !== d && path.setAttribute('d', d));
}

/** Returns the function that shows a line up to its nth point. */
export function growingLine(group: string, points: readonly string[]): (end: number) => void {
  const pieces = Array.from({ length: Math.ceil(points.length / PIECE) }, () => ({
    reshape: addPath(group),
    length: 0,
  }));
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
  const rows = Array.from({ length: maze.height }, () => ({
    ends: new Array<number>(maze.width + 1).fill(0),
    added: addPath('.cover', { class: 'fill-sky' }),
    taken: addPath('.cover', { class: 'fill-sand' }),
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
