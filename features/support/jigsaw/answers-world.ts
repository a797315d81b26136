import type { JigsawAnswers } from '../../../src/jigsaw/vocabulary';
import { attempt, Outcome } from '../attempt';
import { expectSame } from '../expect';
import { solve } from '../jigsaw';
import { TileBox, writeTiles } from '../tile-box';
import { earlier, needs } from '../world';
import { tilesOf } from './box';
import type { JigsawText } from './text-world';

export type AnswersWorld = TileBox<{
  jigsawAnswers: JigsawAnswers;
  jigsawSolved: Outcome<JigsawAnswers>;
}> &
  JigsawText;

export function solveJigsaw(this: AnswersWorld) {
  const text = earlier(this, 'jigsawText') ?? writeTiles(tilesOf(this));
  this.jigsawSolved = attempt(() => (this.jigsawAnswers = solve.solveJigsaw(text)));
}

/** Throws the refusal, if solving ended in one. */
export function answersOf(world: AnswersWorld): JigsawAnswers {
  earlier(world, 'jigsawSolved')?.();
  return needs(world, 'jigsawAnswers', 'When the jigsaw is solved');
}

export function expectProduct(this: AnswersWorld, expected: bigint) {
  expectSame(answersOf(this).cornerProduct, expected);
}

export function expectRoughness(this: AnswersWorld, expected: number) {
  expectSame(answersOf(this).roughness, expected);
}
