// When an update cannot merge a file that a participant has edited, they keep the released one.

import { beforeAll, expect, test } from '@jest/globals';
import { Envelope } from '@cucumber/messages';
import ts from 'typescript';
import { describeRelease, releasedFiles } from './release';
import { Scratch } from './scratch';

/** TypeScript's codes for an import of a file or a name that is not there. */
const BROKEN_IMPORT = [2305, 2306, 2307, 2459, 2460, 2614, 2724];

let kata: Scratch;

const cucumber = (...args: string[]) =>
  kata.node(['node_modules/@cucumber/cucumber/bin/cucumber.js', ...args]);

/** Runs `check` with the released copies of some files in place of today's. */
function withReleased<T>(pattern: RegExp, check: (paths: string[]) => T) {
  const files = releasedFiles(pattern);
  for (const [path, text] of files) kata.write(path, text);
  try {
    return check([...files.keys()]);
  } finally {
    kata.git('checkout', '.');
    kata.git('clean', '--force');
  }
}

/** For each step of the features and of the released wordings, the files that define it. */
function definers() {
  const messages: Envelope[] = cucumber(
    '-d',
    '-f',
    'message',
    'features',
    'exercises/released-steps',
  )
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const definitions = messages.flatMap(({ stepDefinition }) => stepDefinition ?? []);
  const files = new Map(definitions.map(({ id, sourceReference }) => [id, sourceReference.uri]));
  const steps = messages.flatMap(({ pickle }) => pickle?.steps ?? []);
  const texts = new Map(steps.map(({ id, text }) => [id, text]));
  return Object.fromEntries(
    messages
      .flatMap(({ testCase }) => testCase?.testSteps ?? [])
      .filter(({ pickleStepId }) => pickleStepId)
      .map(({ pickleStepId = '', stepDefinitionIds = [] }) => [
        texts.get(pickleStepId),
        stepDefinitionIds.map((id) => files.get(id)),
      ]),
  );
}

describeRelease("Released files in today's tree", () => {
  beforeAll(() => {
    kata = Scratch.course('all');
  });

  test('each step is defined by the same file, so any mix of old and new files defines it once', () => {
    const today = definers();
    expect(today['the walker moves']).toHaveLength(1);
    expect(withReleased(/^features\/steps\//, definers)).toEqual(today);
  });

  test.each([
    ["the released steps pass today's features", /^features\/steps\//],
    ["today's steps pass the released features", /^features\/.*\.feature$/],
  ])('%s', (_, pattern) => {
    const { status, stdout } = withReleased(pattern, () => cucumber('-f', 'summary'));
    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^\d+ scenarios/),
    });
  });

  test('all that the released steps and Jest specs import is there', () => {
    const errors = withReleased(/^(features\/steps|test\/(grid|pipes|jigsaw))\//, (paths) => {
      const options = { module: ts.ModuleKind.Node20, noLib: true, types: [] };
      const program = ts.createProgram(
        paths.map((path) => kata.path(path)),
        options,
      );
      return paths.flatMap((path) =>
        program
          .getSemanticDiagnostics(program.getSourceFile(kata.path(path)))
          .filter(({ code }) => BROKEN_IMPORT.includes(code))
          .map(
            ({ messageText }) => `${path}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
          ),
      );
    });
    expect(errors).toEqual([]);
  });
});
