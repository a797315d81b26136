// Right solutions that are unlike the model answers, as a student's would be.

export const OWN_DIRECTIONS = `import { Point } from '../grid/point';
import { Direction, Turn } from './vocabulary';
const [ACROSS, DOWN] = [[1, 0, -1, 0], [0, -1, 0, 1]];
export const turn = (heading: Direction, by: Turn): Direction => (heading + by) & 3;
export const leftOf = (heading: Direction) => turn(heading, 1);
export const rightOf = (heading: Direction) => turn(heading, -1);
export const opposite = (heading: Direction): Direction => (heading + 2) & 3;
export const move = ({ x, y }: Point, to: Direction) => ({ x: x + ACROSS[to], y: y + DOWN[to] });
`;

export const OWN_TURNS = `import { opposite, rightOf } from './directions';
import { otherEnd } from './pipes';
import { Direction, Pipe } from './vocabulary';
export function classifyTurn(pipe: Pipe, heading: Direction) {
  const out = otherEnd(pipe, opposite(heading));
  return out === undefined ? 'blocked' : out === rightOf(heading) ? -1 : Number(out !== heading);
}
`;
