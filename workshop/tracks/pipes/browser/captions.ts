import { signed, working } from '../../draw/pages/browser/dom';
import { loop, movesDuring, outline, strips, trace } from './walk';

const HEADINGS = ['east', 'north', 'west', 'south'];

function describeMove(move: number): string {
  const [from, { x, y }] = [outline[move], outline[move + 1]];
  const way = x > from.x ? 'east' : x < from.x ? 'west' : y > from.y ? 'south' : 'north';
  const value = strips[move];
  return value ? `${way} (${value > 0 ? 'adding' : 'taking away'} ${Math.abs(value)})` : way;
}

export function describeVisit(visits: number): string {
  if (visits === 0) return 'The walker is about to come into the start. Press → or the space bar.';
  const { x, y, heading, turn } = loop[visits - 1];
  const way = turn > 0 ? 'a left turn' : turn < 0 ? 'a right turn' : 'straight on';
  const made = movesDuring(visits).map(describeMove).join(', then ');
  const traced = made ? ` The tracer moves ${made}.` : ' The tracer stays.';
  return `Into (${x}, ${y}) heading ${HEADINGS[heading] ?? heading}: ${way}.${trace.tracer ? traced : ''}`;
}

export function describeEnd(): string {
  const { farthest, winding, area, enclosed } = trace;
  const lines = [`Home after ${loop.length} cells.`];
  if (farthest)
    lines.push(
      `Part 1: the farthest cell is half way round. ${working(`${loop.length}\u00a0÷\u00a02`, loop.length / 2, farthest)}.`,
    );
  if (!winding || !area || !enclosed) return lines.join('\n');
  const round = winding.clockwise
    ? 'clockwise, the tracer went round the inside'
    : `anticlockwise, the tracer went round the loop's own ${loop.length} cells too`;
  return [
    ...lines,
    `Part 2: ${round}. Its area is ${signed(area)}, and the code answers ${signed(enclosed)}.`,
  ].join('\n');
}
