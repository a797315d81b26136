import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseMaze } from '../../src/pipes/maze';
import { connectedSides, pipeAt, startCandidates } from '../../src/pipes/start';
import { Direction, PIPES } from '../../src/pipes/vocabulary';

describe('pipeAt', () => {
  test('gives undefined far outside the maze', () => {
    expect(pipeAt(parseMaze('S7\nLJ'), { x: 100, y: -100 })).toBeUndefined();
  });
});

describe('connectedSides', () => {
  test.each(['-', 'J', '7'])('counts a %s to the east of S', (pipe) => {
    expect(connectedSides(parseMaze(`S${pipe}`)).map((side) => Direction[side])).toEqual(['East']);
  });

  test.each(['|', 'L', 'F', '.'])('does not count a %s to the east of S', (symbol) => {
    expect(connectedSides(parseMaze(`S${symbol}`))).toEqual([]);
  });
});

describe('startCandidates', () => {
  test('looks no farther than the neighbours', () => {
    expect(startCandidates(parseMaze('.-S-.'))).toEqual(['-']);
  });

  test('has one pipe for each pair of connected sides', () => {
    const anyCell = fc.constantFrom('.', ...PIPES);
    const anyNeighbours = fc.record({
      north: anyCell,
      west: anyCell,
      east: anyCell,
      south: anyCell,
    });
    fc.assert(
      fc.property(anyNeighbours, ({ north, west, east, south }) => {
        const maze = parseMaze(`.${north}.\n${west}S${east}\n.${south}.`);
        const sides = connectedSides(maze).length;
        expect(startCandidates(maze)).toHaveLength((sides * (sides - 1)) / 2);
      }),
    );
  });
});
