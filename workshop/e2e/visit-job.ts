// Lets one guarded child do a job in one folder, and its next job in another.
import { requireFile } from '../guard/inside/modules';
import { forgetSteps } from '../specs/cucumber/kept-steps';

let visited = '';

/** With no job, it only leaves the last folder, so that Windows lets that be removed. */
export function run({ root, file, input }) {
  process.chdir(root);
  if (!file) return null;
  if (root !== visited) forgetSteps();
  visited = root;
  return requireFile(file).run(input);
}
