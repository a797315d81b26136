import { test } from '@jest/globals';
import { showDirection, showTurn } from '../../features/pipes/steps/words';
import { classifyTurn } from '../../src/pipes/turns';
import { DIRECTIONS, PIPES, Turn } from '../../src/pipes/vocabulary';
import { expect, visitBeside } from '../../workshop/api';

const PAIRS = PIPES.flatMap((pipe) => DIRECTIONS.map((heading) => [pipe, heading] as const));

test('An answer does not depend on what was asked before', () => {
  for (const earlier of PAIRS) {
    for (const [pipe, heading] of PAIRS) {
      const rows = [`.${pipe}.`, `${pipe}S${pipe}`, `.${pipe}.`];
      const expected = visitBeside(rows, { x: 1, y: 1 }, heading)?.turn ?? 'blocked';
      const show = (way: Turn | 'blocked') =>
        `heading ${showDirection(heading)} into ${pipe} is ${showTurn(way)}`;
      classifyTurn(...earlier);
      expect(classifyTurn(pipe, heading)).toBeLike(expected, show);
    }
  }
});
