import {
  Envelope,
  ParseError,
  Pickle,
  PickleStep,
  TestCaseStarted,
  TestStepFinished,
} from '@cucumber/messages';
import { Query } from '@cucumber/query';
import { miscapitalised } from '../../course/feature';
import { incomplete, Problem } from '../../course/verdict';
import { projectPath } from '../../guard/inside/modules';
import { problemOf } from '../../guard/problem';
import { filesUnder } from '../../shared/files';
import { beginSpec, endSpec, failOutsideSpecs, Fault, planSpec } from '../progress';
import { inWords } from './in-words';
import { missingStep } from './missing-step';
import { specOf } from './spec-of';
import { forgetUses, usesSoFar } from './stand-ins';
import { didYouMean } from './wording';

/** Filled by hooks.ts, because Cucumber's messages hold only the text of an error. */
export const thrownBySteps = new Map<string, unknown>();

const UNFINISHED: Partial<Record<string, string>> = {
  PENDING: 'Pending step: its definition returns "pending".',
  SKIPPED: 'Skipped: a step or a hook returns "skipped", so this scenario checks nothing.',
};

/** Turns Cucumber's stream of messages into the child's progress. */
export class ScenarioReporter {
  private readonly query = new Query();
  private readonly types = new Map<string, string>();
  private running?: Pickle;
  private fault?: Fault;
  private failures = 0;

  /** Reports on a run, and returns a fault if Cucumber itself says that it failed. */
  async follow(
    run: (hear: (envelope: Envelope) => void) => Promise<boolean>,
  ): Promise<Fault | undefined> {
    thrownBySteps.clear();
    try {
      if (await run((envelope) => this.hear(envelope))) return undefined;
    } catch (error) {
      this.failHook(error);
    }
    return { problem: incomplete('No scenario failed. "npx cucumber-js" shows what did.') };
  }

  private hear(envelope: Envelope): void {
    this.query.update(envelope);
    const { parseError, testCase, testCaseStarted, testStepFinished, testCaseFinished } = envelope;
    const { parameterType } = envelope;
    if (parameterType)
      this.types.set(parameterType.name, parameterType.regularExpressions.join('|'));
    if (parseError) failFeature(parseError);
    if (testCase) planSpec();
    if (testCaseStarted) this.begin(testCaseStarted);
    if (testStepFinished) this.fault ??= this.judge(testStepFinished);
    if (testCaseFinished && this.running)
      endSpec(this.running.id, this.withLostStep(this.fault, this.running) ?? 'passed');
  }

  private begin(started: TestCaseStarted): void {
    const pickle = this.query.findPickleBy(started);
    if (!pickle) throw new Error('Cucumber began a scenario that it had not announced');
    this.running = pickle;
    this.fault =
      pickle.steps.length > 0 ? undefined : { problem: incomplete('This scenario has no steps.') };
    forgetUses();
    beginSpec(pickle.id, specOf(this.query, pickle, this.query.findTestCaseBy(started)));
  }

  private judge(finished: TestStepFinished): Fault | undefined {
    if (finished.testStepResult.status === 'PASSED') return undefined;
    const stepId = this.query.findTestStepBy(finished)?.pickleStepId;
    const index = this.running?.steps.findIndex(({ id }) => id === stepId) ?? -1;
    const fault = {
      problem: this.problemWith(finished, this.running?.steps.slice(0, index + 1) ?? []),
      failedStep: index < 0 ? undefined : index,
      used: usesSoFar({ withShapes: this.failures++ === 0 }),
    };
    return missingStep(this.query, finished, fault) ?? fault;
  }

  /** `steps` ends with the one that failed. */
  private problemWith(finished: TestStepFinished, steps: readonly PickleStep[]): Problem {
    const { status, exception, message } = finished.testStepResult;
    if (status === 'UNDEFINED') return this.undefinedStep(steps.at(-1)?.text ?? '');
    if (status === 'AMBIGUOUS') return this.ambiguousStep(finished);
    const unfinished = UNFINISHED[status];
    if (unfinished) return incomplete(unfinished);
    // What a Before or After hook throws is known only as text.
    const thrown = {
      name: exception?.type,
      message: exception?.message ?? message,
      stack: message,
    };
    const [own, ...earlier] = steps.map(({ argument }) => argument?.docString?.content).reverse();
    const error = thrownBySteps.get(finished.testStepId) ?? thrown;
    return problemOf(inWords(error, { own, earlier: earlier.find(Boolean) }), process.cwd());
  }

  private ambiguousStep(finished: TestStepFinished): Problem {
    const step = this.query.findTestStepBy(finished);
    const places = (step ? this.query.findStepDefinitionsBy(step) : []).map(
      ({ sourceReference: { uri = '', location } }) => `  ${realName(uri)}:${location?.line}`,
    );
    const question =
      'Is one of those files a stray copy, such as a sync tool makes? Keep one definition.';
    return incomplete(
      ['Ambiguous step: it is defined more than once.', places.join('\n'), question].join('\n\n'),
    );
  }

  /** A step that Gherkin took for a description is the cause of whatever fails after it. */
  private withLostStep(fault: Fault | undefined, pickle: Pickle): Fault | undefined {
    const { scenario, background, ruleBackground } = this.query.findLineageBy(pickle) ?? {};
    const slip = [background, ruleBackground, scenario]
      .map((part) => miscapitalised(part?.description ?? ''))
      .find(Boolean);
    if (!fault || !slip) return fault;
    return {
      ...fault,
      problem: incomplete(`Cucumber passed over a line of this scenario.\n${slip}`),
    };
  }

  private undefinedStep(text: string): Problem {
    const [offer] = this.running ? this.query.findSuggestionsBy(this.running) : [];
    const expressions = this.query.findAllStepDefinitions().map(({ pattern }) => pattern.source);
    const suggestion = didYouMean(text, expressions, this.types);
    const advice = 'Undefined step. Check its wording, or define it in features/steps/:';
    const message = [advice, offer?.snippets[0]?.code, suggestion].filter(Boolean).join('\n\n');
    return { ...incomplete(message), isUndefinedStep: true, suggestion };
  }

  /** Cucumber throws when a hook of the whole run fails, and calls an AfterAll a BeforeAll. */
  private failHook(error: unknown): void {
    const failed = this.query.findAllTestRunHookFinished().at(-1);
    const hook = failed?.result.status === 'FAILED' && this.query.findHookBy(failed);
    if (!hook || !(error instanceof Error)) throw error;
    const { uri = '', location } = hook.sourceReference;
    const title = `${hook.type === 'AFTER_TEST_RUN' ? 'An AfterAll' : 'A BeforeAll'} hook failed`;
    failOutsideSpecs(
      { title, at: { file: projectPath(uri), line: location?.line } },
      { problem: problemOf(error.cause, process.cwd()) },
    );
  }
}

/** Cucumber drops the brackets from a name such as `turns (copy).ts`. */
function realName(uri: string): string {
  const path = projectPath(uri);
  const files = filesUnder(process.cwd(), 'features');
  return files.find((file) => file.replace(/[()]/g, '') === path) ?? path;
}

function failFeature({ source, message }: ParseError): void {
  const at = { file: projectPath(source.uri ?? ''), line: source.location?.line };
  const slip = miscapitalised(message.split(", got '").at(1) ?? '');
  failOutsideSpecs(
    { title: 'Cucumber cannot read this feature', at },
    { problem: incomplete(slip ?? message) },
  );
}
