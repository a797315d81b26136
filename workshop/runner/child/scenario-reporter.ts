import { subscribe } from 'node:diagnostics_channel';
import { Envelope, Pickle, TestCase, TestStepFinished } from '@cucumber/messages';
import { Problem, SourcePlace } from '../../course/verdict';
import { problemOf } from '../problem';
import { SpecEnding } from '../protocol';
import { GherkinIndex } from './gherkin-index';
import { projectPath } from './modules';
import { beginSpec, endSpec, failFile, report } from './report';

export const thrownBySteps = new Map<string, unknown>();

/** What the running scenario has used of `src/`, by name. features/support/lazy.ts publishes it. */
const used = new Map<string, SourcePlace>();
subscribe('grid-kata:use', (message) => {
  const use = message as Required<Pick<SourcePlace, 'file' | 'name'>>;
  used.delete(use.name);
  used.set(use.name, use);
});

/** Turns Cucumber's stream of messages into the child's reports. */
export class ScenarioReporter {
  private readonly gherkin = new GherkinIndex();
  private readonly pickles = new Map<string, Pickle>();
  private readonly testCases = new Map<string, TestCase>();
  private readonly snippets = new Map<string, string>();
  private running?: { testCase: TestCase; pickle: Pickle };
  private failure?: SpecEnding;

  hear(envelope: Envelope): void {
    const { gherkinDocument, parseError, pickle, testCase, suggestion } = envelope;
    if (gherkinDocument) this.gherkin.add(gherkinDocument);
    if (pickle) this.pickles.set(pickle.id, pickle);
    if (suggestion) this.snippets.set(suggestion.pickleStepId, suggestion.snippets[0]?.code);
    if (parseError) {
      const at = {
        file: projectPath(parseError.source.uri ?? ''),
        line: parseError.source.location?.line,
      };
      failFile(
        { title: 'Cucumber cannot read this feature', at },
        { problem: incomplete(parseError.message) },
      );
    }
    if (testCase) {
      this.testCases.set(testCase.id, testCase);
      report({ type: 'planned', specs: 1 });
    }
    if (envelope.testCaseStarted) this.begin(envelope.testCaseStarted.testCaseId);
    if (envelope.testStepFinished) this.failure ??= this.judge(envelope.testStepFinished);
    if (envelope.testCaseFinished) endSpec(this.failure);
  }

  private begin(testCaseId: string): void {
    const testCase = this.testCases.get(testCaseId);
    const pickle = testCase && this.pickles.get(testCase.pickleId);
    if (!pickle) throw new Error('Cucumber began a scenario that it had not announced');
    this.running = { testCase, pickle };
    this.failure =
      pickle.steps.length > 0 ? undefined : { problem: incomplete('This scenario has no steps.') };
    used.clear();
    beginSpec(this.gherkin.specOf(pickle));
  }

  private judge({ testStepId, testStepResult }: TestStepFinished): SpecEnding | undefined {
    const { status, message } = testStepResult;
    if (status === 'PASSED') return undefined;
    const stepId = this.running?.testCase.testSteps.find(
      ({ id }) => id === testStepId,
    )?.pickleStepId;
    const explanations: Partial<Record<string, string>> = {
      UNDEFINED: `Undefined step. Check its wording, or define it in features/steps/:\n\n${this.snippets.get(stepId ?? '') ?? ''}`,
      AMBIGUOUS: 'Ambiguous step: more than one definition matches it.',
      PENDING: 'Pending step: its definition returns "pending".',
      SKIPPED: 'Skipped: a step or a hook returns "skipped", so this scenario checks nothing.',
    };
    const explanation = explanations[status];
    const thrown = thrownBySteps.get(testStepId) ?? new Error(message);
    return {
      problem: explanation ? incomplete(explanation.trim()) : problemOf(thrown, process.cwd()),
      failedStep:
        stepId === undefined
          ? undefined
          : this.running?.pickle.steps.findIndex(({ id }) => id === stepId),
      used: [...used.values()].reverse(),
    };
  }
}

function incomplete(message: string): Problem {
  return { kind: 'incomplete', message, trace: [] };
}
