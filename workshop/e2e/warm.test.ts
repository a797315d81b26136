import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { remove } from '../files';
import { Guard } from '../guard/guard';
import { specLimits } from '../guard/limits';
import { Scratch, scratchPath } from './scratch';

const project = new Scratch(scratchPath());
project.write('features/a.feature', 'Feature: A\n  Example: B\n    Given a step\n');
project.withDependencies();

/** A step file that leaves a mark when it is loaded, and prints `said` when its step runs. */
const steps = (said, imports = '') => `${imports}
  import { writeFileSync } from 'node:fs';
  import { Given } from '@cucumber/cucumber';
  writeFileSync('loaded', '');
  Given('a step', () => console.log(${said}));`;

async function warmThenRun(meanwhile) {
  const guard = new Guard(project.root);
  try {
    expect(
      (await guard.run('warm', { kind: 'scenarios', features: [] }, specLimits())).problem,
    ).toBeUndefined();
    remove(project.path('loaded'));
    meanwhile();
    let printed = '';
    const { loaded } = await guard.run(
      'scenarios',
      { features: ['features/a.feature'] },
      specLimits(),
      (progress) => (printed += progress.text ?? ''),
    );
    return { printed, loaded, loadedAgain: existsSync(project.path('loaded')) };
  } finally {
    await guard.close();
  }
}

test('a warmed child runs with the steps that it loaded while waiting', async () => {
  project.write('features/steps.ts', steps('"old"'));
  expect(await warmThenRun(() => {})).toEqual({
    printed: 'old\n',
    loaded: ['features/steps.ts'],
    loadedAgain: false,
  });
});

test('a step file that was saved meanwhile is loaded again', async () => {
  project.write('features/steps.ts', steps('"old"'));
  const save = () => project.write('features/steps.ts', steps('"new"'));
  expect((await warmThenRun(save)).printed).toBe('new\n');
});

test('steps that import src/ get it as it is at the run', async () => {
  project.write('src/word.ts', 'export const word = "old";');
  project.write('features/steps.ts', steps('word', "import { word } from '../src/word';"));
  const save = () => project.write('src/word.ts', 'export const word = "new";');
  expect((await warmThenRun(save)).printed).toBe('new\n');
});
