import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { filesUnder, ROOT } from '../shared/files';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

// VS Code's Cucumber extension reads the steps without running them, so it sees only literals.
test('the editor is told of each parameter type whose name or pattern is computed', () => {
  const defined: { name: string; regexp: RegExp | string }[] = [];
  jest.doMock('@cucumber/cucumber', () => ({
    ...jest.requireActual<object>('@cucumber/cucumber'),
    defineParameterType: (type: (typeof defined)[number]) => defined.push(type),
  }));
  const files = filesUnder(ROOT, 'features').filter((path) =>
    read(path).includes('defineParameterType({'),
  );
  for (const path of files) jest.requireActual(join(ROOT, path));
  const text = files.map(read).join('\n');

  const computed = defined
    .filter(({ name, regexp }) => !text.includes(`name: '${name}'`) || !text.includes(`${regexp}`))
    .map(({ name, regexp }) => ({ name, regexp: new RegExp(regexp).source }));

  expect(defined.map(({ name }) => name)).toContain('direction');
  expect(JSON.parse(read('.vscode/settings.json'))['cucumber.parameterTypes']).toEqual(computed);
});
