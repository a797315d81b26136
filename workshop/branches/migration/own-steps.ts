// Keeps a participant's steps and parameter types apart from new ones of the course's.

import {
  CucumberExpression,
  ParameterType,
  ParameterTypeRegistry,
} from '@cucumber/cucumber-expressions';
import ts from 'typescript';
import { callsIn, regexpOf, typeOf, wordingOf } from './definitions';
import { ownCode } from './own-code';
import { parseScript, replacing, Splice, spliced } from './script';
import { Texts, Work } from './work';

/** Put before a wording of theirs that the course now has too, so that each keeps its meaning. */
export const MY_WORDS = 'in my words ';

const STEP_FILE = /^features\/.*\.ts$/;

export interface OwnStep {
  readonly matches: (line: string) => boolean;
  readonly call: Call;
  /** Whether its wording now begins with `MY_WORDS`. `matches` is of the wording that it had. */
  readonly isReworded: boolean;
}

type Call = ts.CallExpression;

/** `lines` are the steps of every scenario, theirs and the course's. */
export function separateSteps(work: Work, lines: readonly string[]): OwnStep[] {
  const given = callsAmong(work.history.course);
  renameTypes(work, given);
  const own = ownCalls(work);
  const registry = registryOf([...given, ...own]);
  const matchers = given.flatMap((call) => matcherOf(call, registry) ?? []);
  const steps = own.flatMap((call) => {
    const matches = matcherOf(call, registry);
    if (!matches) return [];
    const isReworded =
      given.some((other) => wordingOf(other)?.text === wordingOf(call)?.text) ||
      lines.some((line) => matches(line) && matchers.some((other) => other(line)));
    return { call, matches, isReworded };
  });
  edit(
    work,
    steps.flatMap(({ call, isReworded }) => (isReworded ? call : [])),
    rewording,
  );
  return steps;
}

/** For the `lines` that nothing defines any more: each old file, with the definitions that they need. */
export function retiredSteps(work: Work, lines: readonly string[]): Map<string, string> {
  const definerIn = (...editions: Texts[]): ((line: string) => Call | undefined) => {
    const calls = editions.flatMap(callsAmong);
    const registry = registryOf(calls);
    const matchers = calls.map((call) => matcherOf(call, registry));
    return (line) => calls.find((_, n) => matchers[n]?.(line));
  };
  const today = definerIn(work.files);
  const missing = lines.filter((line) => !today(line));
  if (missing.length === 0) return new Map();
  const old = definerIn(...work.history.past);
  const needed = missing.flatMap((line) => {
    const call = old(line.replace(MY_WORDS, ''));
    return call ? { call, isReworded: line.startsWith(MY_WORDS) } : [];
  });
  const useOf = (call: Call): { isReworded: boolean } | undefined =>
    needed.find((step) => step.call === call);
  return new Map(
    needed.map(({ call }) => {
      const script = call.getSourceFile();
      const calls = callsIn(script);
      const splices = calls.filter((call) => useOf(call)?.isReworded).flatMap(rewording);
      const others = calls.filter((call) => !useOf(call)).map((call) => `${call.getText()};`);
      const text = ownCode(spliced(script.text, splices), [others.join('\n')], {
        keeps: () => false,
      });
      return [script.fileName, text];
    }),
  );
}

function rewording(call: Call): Splice[] {
  const wording = wordingOf(call);
  if (!wording) return [];
  const start = wording.getStart() + (wording.getText().startsWith('/^') ? 2 : 1);
  return [{ start, end: start, text: MY_WORDS }];
}

/** Their `{side}` becomes `{my-side}`, if the course now has one too. */
function renameTypes(work: Work, given: readonly Call[]): void {
  const own = ownCalls(work);
  const namesOf = (calls: readonly Call[]): string[] =>
    calls.flatMap((call) => typeOf(call)?.name.text ?? []);
  const clashing = namesOf(own).filter((name) => namesOf(given).includes(name));
  const renamed = (name: string): string => (clashing.includes(name) ? `my-${name}` : name);
  edit(work, own, (call) => {
    const literal = typeOf(call)?.name ?? wordingOf(call);
    const names = /(?<=^.)\w+(?=.$)|(?<=\{)\w+(?=\})/g;
    return literal ? [replacing(literal, literal.getText().replace(names, renamed))] : [];
  });
}

/** In a file of the course's that they have added to, only what they added. */
function ownCalls(work: Work): Call[] {
  const nameOf = (call: Call): string => (typeOf(call)?.name ?? wordingOf(call) ?? call).getText();
  return work.own(STEP_FILE).flatMap(([path, text]) => {
    const given = callsIn(parseScript(work.history.course.get(path) ?? '')).map(nameOf);
    return callsIn(parseScript(text, path)).filter((call) => !given.includes(nameOf(call)));
  });
}

function callsAmong(texts: Texts): Call[] {
  return [...texts].flatMap(([path, text]) =>
    STEP_FILE.test(path) ? callsIn(parseScript(text, path)) : [],
  );
}

function edit(work: Work, calls: readonly Call[], how: (call: Call) => Splice[]): void {
  for (const script of new Set(calls.map((call) => call.getSourceFile()))) {
    const splices = calls.filter((call) => call.getSourceFile() === script).flatMap(how);
    work.files.set(script.fileName, spliced(script.text, splices));
  }
}

/** A type whose pattern cannot be read from its file is taken to match any words. */
function registryOf(calls: readonly Call[]): ParameterTypeRegistry {
  const registry = new ParameterTypeRegistry();
  const types = calls.flatMap((call) => typeOf(call) ?? []);
  const wordings = calls.map((call) => wordingOf(call)?.text).join('\n');
  for (const [name] of wordings.matchAll(/(?<=\{)[\w-]+(?=\})/g)) {
    const regexp = types.find((type) => type.name.text === name)?.regexp ?? /.+/;
    if (!registry.lookupByTypeName(name))
      registry.defineParameterType(new ParameterType(name, regexp, null));
  }
  return registry;
}

function matcherOf(call: Call, registry: ParameterTypeRegistry): OwnStep['matches'] | undefined {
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
