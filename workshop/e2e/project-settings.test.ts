// The settings of the tools round the course: Jest's coverage, and the editor's debugger.

import { expect, test } from '@jest/globals';
import { ROOT } from '../shared/files';
import { Scratch } from './scratch';
import { SmallProject, SPEC } from './small-project';

const here = new Scratch(ROOT);

function projectWithTests() {
  const project = new SmallProject();
  project.write(
    SPEC,
    `import { expect, test } from '@jest/globals';
    import { word } from '../src/word';
    import { ROOT } from '../workshop/shared/files';
    test('chosen', () => expect([word, ROOT]).toContain('right'));
    test('other', () => expect(word).toBe('right'));`,
  );
  project.commit();
  return project;
}

test('coverage is of src/ alone, and git ignores its report', () => {
  const project = projectWithTests();
  project.node([require.resolve('jest/bin/jest'), '--coverage']);
  const covered = Object.keys(JSON.parse(project.read('coverage/coverage-final.json')));
  expect(covered).toEqual([project.path('src/word.ts')]);
  expect(project.git('status', '--porcelain')).toBe('');
});

test('the Jest extension\'s "Debug Test" runs the chosen test', () => {
  const project = projectWithTests();
  const { program, args } = JSON.parse(here.read('.vscode/launch.json')).configurations.find(
    ({ name }: { name: string }) => name === 'vscode-jest-tests.v2',
  );
  const words = [program, ...args].map((word) =>
    word
      .replace('${workspaceFolder}', project.root)
      .replace('${jest.testFile}', project.path(SPEC))
      .replace('${jest.testNamePattern}', 'chosen'),
  );
  expect(project.node(words).stderr).toContain('1 skipped, 1 passed');
});
