import type { Point } from '../../../src/grid/point';
import type { Loop, Visit } from '../../../src/pipes/loop';
import type { PipesAnswers } from '../../../src/pipes/solve';
import type { Direction, Pipe, Turn } from '../../../src/pipes/vocabulary';

declare module '../../support/world' {
  interface KataWorld {
    heading: Direction;
    position: Point;
    way: Turn | 'blocked';
    pipe: Pipe;
    /** Where the water flowed out, or `null` if it did not. */
    exit: Direction | null;
    mazeText: string;
    mazeAnswers: PipesAnswers;
    visit: Visit;
    /** The visit that the walker came to, or `null` if it could not walk on. */
    next: Visit | null;
    loop: Loop;
    tracerMoves: Direction[];
    strip: number;
    outline: Point[];
    polygon: Point[];
    cleanRow: string;
  }
}
