// Starting a guarded child costs more than most puzzles do. In a test file that imports this, one
// child for each course serves every command.

import { afterAll } from '@jest/globals';
import { Guard } from '../guard/guard';

const kept = new Map<string, Guard>();
const { run } = Guard.prototype;

Guard.prototype.run = function (...request) {
  if (!kept.has(this.root)) kept.set(this.root, new Guard(this.root, this.options));
  return run.apply(kept.get(this.root), request);
};

afterAll(() => Promise.all([...kept.values()].map((guard) => guard.close())));
