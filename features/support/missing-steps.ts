// A step that reads what no earlier step has left in the World says which step is missing.

import { setWorldConstructor, World } from '@cucumber/cucumber';
import { Mismatch } from './expect';

const LEFT_BY = {
  heading: 'Given a walker heading …',
  position: 'Given a walker at (x, y) heading …',
  way: 'When the walker enters a … pipe',
  mazeText: 'Given the maze:',
  visit: 'When the walker comes into (x, y) heading … and goes …',
  outline: 'Given the outline:',
  polygon: 'Given the polygon:',
  cleanRow: 'Given the row … of a clean maze',
  mazeAnswers: 'When the maze is solved',
  image: 'Given the image:',
  shades: 'Given the shaded image:',
  classes: 'When the candidate sequences are classified',
  jigsawText: 'Given the jigsaw text:',
  tiles: 'Given the tiles:\n  Given the worked jigsaw',
  gap: 'Given the top left place of the jigsaw\n  Given a place with tile …',
  arrangement: 'When the jigsaw is assembled\n  Given the tiles are laid like this:',
  rivals: 'Given the tiles can be laid like this:',
  jigsawAnswers: 'When the jigsaw is solved',
};

class KataWorld extends World {}

for (const [key, step] of Object.entries(LEFT_BY)) {
  Object.defineProperty(KataWorld.prototype, key, {
    get() {
      throw new Mismatch(`This step needs another before it, such as:\n\n  ${step}`);
    },
    set(value) {
      Object.defineProperty(this, key, { value, writable: true, enumerable: true });
    },
  });
}

setWorldConstructor(KataWorld);
