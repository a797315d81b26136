// Keeps a participant's steps and parameter types apart from new ones of the course's.

import {
  CucumberExpression,
  ParameterType,
  ParameterTypeRegistry,
} from '@cucumber/cucumber-expressions';
import ts from 'typescript';
import { callsIn, regexpOf, typeOf, wordingOf } from './definitions';
import { ownCode } from './own-code';
import { parseScript, Splice, spliced } from './script';
import { Texts, Work } from './work';

/** Put before a wording of theirs that the course now has too, so that each keeps its meaning. */
export const MY_WORDS = 'in my words ';

const STEP_FILE = /^features\/.*\.ts$/;

export interface OwnStep {
  readonly matches: (line: string) => boolean;
  /** The text of its definition, and of the whole file. */
  readonly code: string;
  readonly file: string;
  /** Whether its wording now begins with `MY_WORDS`. `matches` is of the wording that it had. */
  readonly isReworded: boolean;
}

interface Call {
  readonly path: string;
  readonly call: ts.CallExpression;
}

type Reworded = Call & Pick<OwnStep, 'isReworded'>;

/** `lines` are the steps of every scenario, theirs and the course's. */
export function separateSteps(work: Work, lines: readonly string[]): OwnStep[] {
  const given = stepsIn(work.history.course);
  renameTypes(work, given);
  const own = ownCalls(work);
  const registry = registryOf([...given, ...own]);
  const matchers = given.flatMap(({ call }) => matcherOf(call, registry) ?? []);
  const steps = own.flatMap(({ path, call }) => {
    const matches = matcherOf(call, registry);
    if (!matches) return [];
    const isReworded =
      given.some((other) => wordingOf(other.call)?.text === wordingOf(call)?.text) ||
      lines.some((line) => matches(line) && matchers.some((other) => other(line)));
    return {
      path,
      call,
      matches,
      code: call.getText(),
      file: call.getSourceFile().text,
      isReworded,
    };
  });
  edit(work, steps, rewording);
  return steps;
}

/** For the `lines` that nothing defines any more: each old file, with the definitions that they need. */
export function retiredSteps(work: Work, lines: readonly string[]): Map<string, string> {
  const definerIn = (...editions: Texts[]): ((line: string) => Call | undefined) => {
    const calls = editions.flatMap(stepsIn);
    const registry = registryOf(calls);
    const matchers = calls.map(({ call }) => matcherOf(call, registry));
    return (line) => calls.find((_, n) => matchers[n]?.(line));
  };
  const today = definerIn(work.files);
  const missing = lines.filter((line) => !today(line));
  if (missing.length === 0) return new Map();
  const old = definerIn(...work.history.past);
  const needed = missing.flatMap((line) => {
    const step = old(line.replace(MY_WORDS, ''));
    return step ? { ...step, isReworded: line.startsWith(MY_WORDS) } : [];
  });
  return new Map(
    needed.map(({ path, call }) => {
      const script = call.getSourceFile();
      const use = (call: ts.CallExpression): Reworded | undefined =>
        needed.find((step) => step.call === call);
      const others = callsIn(script).filter((call) => !use(call));
      const text = spliced(
        script.text,
        callsIn(script).flatMap((call) => rewording(use(call))),
      );
      const given = others.map((other) => `${other.getText()};`).join('\n');
      return [path, ownCode(text, [given], { keeps: () => false })];
    }),
  );
}

function rewording(step?: Reworded): Splice[] {
  const wording = step?.isReworded && wordingOf(step.call);
  if (!wording) return [];
  const start = wording.getStart() + (wording.getText().startsWith('/^') ? 2 : 1);
  return [{ start, end: start, text: MY_WORDS }];
}

/** Their `{side}` becomes `{my-side}`, if the course now has one too. */
function renameTypes(work: Work, given: readonly Call[]): void {
  const own = ownCalls(work);
  const namesOf = (calls: readonly Call[]): string[] =>
    calls.flatMap(({ call }) => typeOf(call)?.name.text ?? []);
  const clashing = namesOf(own).filter((name) => namesOf(given).includes(name));
  edit(work, own, ({ call }) => {
    const literal = typeOf(call)?.name ?? wordingOf(call);
    if (!literal) return [];
    const text = literal
      .getText()
      .replace(/(?<=^.)\w+(?=.$)|(?<=\{)\w+(?=\})/g, (name) =>
        clashing.includes(name) ? `my-${name}` : name,
      );
    return [{ start: literal.getStart(), end: literal.end, text }];
  });
}

/** In a file of the course's that they have added to, only what they added. */
function ownCalls(work: Work): Call[] {
  return work.own(STEP_FILE).flatMap(([path, text]) => {
    const given = callsOf([[path, work.history.course.get(path) ?? '']]).map(nameOf);
    return callsOf([[path, text]]).filter((call) => !given.includes(nameOf(call)));
  });
}

function nameOf({ call }: Call): string {
  return (typeOf(call)?.name ?? wordingOf(call) ?? call).getText();
}

function stepsIn(texts: Texts): Call[] {
  return callsOf([...texts].filter(([path]) => STEP_FILE.test(path)));
}

function callsOf(files: readonly (readonly [string, string])[]): Call[] {
  return files.flatMap(([path, text]) =>
    callsIn(parseScript(text)).map((call) => ({ path, call })),
  );
}

function edit<T extends Call>(work: Work, calls: readonly T[], how: (call: T) => Splice[]): void {
  for (const path of new Set(calls.map(({ path }) => path))) {
    const splices = calls.filter((call) => call.path === path).flatMap(how);
    work.files.set(path, spliced(work.files.get(path) ?? '', splices));
  }
}

/** A type whose pattern cannot be read from its file is taken to match any words. */
function registryOf(calls: readonly Call[]): ParameterTypeRegistry {
  const registry = new ParameterTypeRegistry();
  const types = calls.flatMap(({ call }) => typeOf(call) ?? []);
  const wordings = calls.map(({ call }) => wordingOf(call)?.text).join('\n');
  for (const [name] of wordings.matchAll(/(?<=\{)[\w-]+(?=\})/g)) {
    const regexp = types.find((type) => type.name.text === name)?.regexp ?? /.+/;
    if (!registry.lookupByTypeName(name))
      registry.defineParameterType(new ParameterType(name, regexp, null));
  }
  return registry;
}

function matcherOf(
  call: ts.CallExpression,
  registry: ParameterTypeRegistry,
): OwnStep['matches'] | undefined {
  const wording = wordingOf(call);
  if (!wording) return undefined;
  try {
    const regexp = ts.isStringLiteralLike(wording)
      ? new CucumberExpression(wording.text, registry).regexp
      : regexpOf(wording);
    return (line) => regexp.test(line);
  } catch {
    // A wording that they have yet to finish: Cucumber will say what is wrong with it.
    return undefined;
  }
}
