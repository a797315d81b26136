import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { isAssignment, notInAssignment } from '../../course/state';
import { ROOT } from '../../shared/files';
import { allProofs, prove } from './proofs';
import { MARKS } from '../../specs/failure-view';
import { clip, indent } from '../../shared/text';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('prove that starters are red, answers green, and known mistakes caught')
    .argument(
      '[exercise]',
      'only this exercise, or another proof by the name that it is listed with',
    )
    .action(verify);
}

async function verify(word?: string): Promise<void> {
  if (isAssignment(ROOT)) throw notInAssignment('The solved course, which this proves,');
  const course = loadCourse(ROOT);
  const all = allProofs(ROOT, course);
  const isName = word === undefined || all.some(({ name }) => name === word);
  const wanted = isName ? word : findExercise(course, word).id;
  const proofs = all.filter(({ name }) => wanted === undefined || name === wanted);
  const ready = proofs.filter(({ leftToWrite }) => !leftToWrite);
  let [passed, failed] = [0, 0];
  await prove(ROOT, course, ready, ({ name }, faults) => {
    if (faults.length === 0) passed += 1;
    else failed += 1;
    print(
      `${MARKS[faults.length === 0 ? 'passed' : 'failed']} ${name.padEnd(24)} ${passed + failed}/${ready.length}`,
    );
    for (const fault of faults) print(indent(clip(fault, 12), 4));
  });
  for (const { name, leftToWrite } of proofs)
    if (leftToWrite) print(`${MARKS.todo} ${name.padEnd(24)} ${leftToWrite} is left to write`);
  print(`\n${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}
