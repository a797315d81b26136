import type { Arrangement, Sequence } from '../../../src/jigsaw/vocabulary';
import { attempt, Outcome } from '../attempt';
import { assembly } from '../jigsaw';
import { indexOf, lay, TileBox, tileOf } from '../tile-box';
import { earlier, needs } from '../world';
import { tilesOf } from './box';
import { checkIsGrid } from './laid-at';

export type AssemblyWorld = TileBox<{ arrangement: Arrangement; assembled: Outcome<Arrangement> }>;

/** Throws the refusal, if assembling ended in one. */
export function arrangementOf(world: AssemblyWorld): Arrangement {
  earlier(world, 'assembled')?.();
  const steps = ['When the tiles are assembled', 'Given the tiles are laid like this:'];
  const arrangement = needs(world, 'arrangement', ...steps);
  checkIsGrid(arrangement);
  return arrangement;
}

export function assemble(this: AssemblyWorld) {
  const [tiles, index] = [tilesOf(this), indexOf(this)];
  this.assembled = attempt(() => (this.arrangement = assembly.assemble(tiles, index)));
}

export function assembleFrom(this: AssemblyWorld, id: number, sequence: Sequence) {
  const [corner, index] = [lay(tileOf(this, id), sequence), indexOf(this)];
  this.assembled = attempt(
    () => (this.arrangement = assembly.assembleFrom(corner, this.tiles, index)),
  );
}
