// A function returned nothing or the wrong shape, or changed what it was given.

import type { Node } from '@babel/types';
import { Problem, Use } from '../../../course/verdict';
import { Case, Slip } from '../case';
import { all, resultsOf, Source } from '../source';
import { misfitOf } from './misfit';

export function wrongResult(theCase: Case): Slip | undefined {
  const { work, failure } = theCase;
  const slip = (failure.used ?? [])
    .filter(({ file, returned }) => returned && work.exerciseAt(file) && work.isTheirs(file))
    // What an earlier call returned is what a later one was given.
    .map((use) => slipOf(theCase, use))
    .findLast((slip) => slip !== undefined);
  return slip && { ...slip, problem: withoutStepCrash(theCase) };
}

/** The step after it may have met what was left of the array. */
export function changedArray({ work, failure }: Case): Slip | undefined {
  const use = failure.used?.find(({ file, changedArray }) => changedArray && work.isTheirs(file));
  return (
    use && {
      words: `\`${use.name}\` changed the array that it was given, which belongs to its caller. Does it call \`sort\`, \`reverse\`, \`shift\` or \`splice\` on it, and not on a copy?`,
      place: { file: use.file, line: work.source(use.file).lineOf(use.name) },
    }
  );
}

function slipOf({ work, isOwnSpec }: Case, { file, name, returned }: Use): Slip | undefined {
  const own = work.source(file);
  // The course's specs rely on the signatures as they were given.
  const model = !isOwnSpec && work.read(work.exerciseAt(file)?.solution ?? file);
  const given = model ? new Source(file, model) : own;
  const annotation = given.functionNamed(name)?.returnType;
  if (!returned || annotation?.type !== 'TSTypeAnnotation') return undefined;
  const type = annotation.typeAnnotation;
  const misfit = misfitOf(work, given, type, returned);
  const isGiven = own.text.includes(given.textOf(type)) && hasSameTypes(own, given);
  const promise = `${isGiven ? 'Its signature' : "The starter's signature"} promises \`${given.textOf(type)}\``;
  const place = { file, line: own.lineOf(name) };
  if (returned.kind === 'undefined') {
    const silent = silentFunction(own, name);
    if (!misfit && !silent) return undefined;
    const written = own.functionNamed(name);
    if (!silent && written && alwaysReturns(written.body)) {
      const words = `\`${name}\` returned \`undefined\`. ${promise}. A misspelt member, such as \`.north\` for \`.North\`, is \`undefined\`, and so is a look-up that finds nothing. Does it return one of those?`;
      return { words, place };
    }
    const question = silent
      ? `${silent === name ? 'It' : `\`${silent}\``} never returns a value: is its \`return\` missing?`
      : 'Does every way through it reach a `return` with a value?';
    const at = { file, line: own.lineOf(silent ?? name) };
    return { words: `\`${name}\` returned nothing. ${promise}. ${question}`, place: at };
  }
  if (!misfit) return undefined;
  const { path, found, promised } = misfit;
  const words = path
    ? `\`${name}\` returned the wrong shape: \`result${path}\` is ${found}. ${promise}, in which that is \`${promised}\`.`
    : `\`${name}\` returned ${found}. ${promise}${promised === given.textOf(type) ? '' : `, which is \`${promised}\``}.`;
  return { words, place };
}

function alwaysReturns(node?: Node | null): boolean {
  if (node?.type === 'BlockStatement') return alwaysReturns(node.body.at(-1));
  if (node?.type === 'IfStatement') return [node.consequent, node.alternate].every(alwaysReturns);
  if (node?.type === 'ReturnStatement') return Boolean(node.argument);
  return node?.type === 'ThrowStatement' || /Expression$|^Identifier$/.test(node?.type ?? '');
}

function hasSameTypes(own: Source, given: Source): boolean {
  const fieldsOf = (source: Source): string[] =>
    source.statements
      .filter(({ type }) => type === 'ExportNamedDeclaration')
      .flatMap((statement) => all(statement, 'TSPropertySignature'))
      .map((field) => source.textOf(field));
  return fieldsOf(given).every((field) => fieldsOf(own).includes(field));
}

/** The function itself if it returns no value, or one whose result it returns as its own. */
function silentFunction(source: Source, name: string, depth = 3): string | undefined {
  const written = source.functionNamed(name);
  if (!written || depth === 0) return undefined;
  const results = resultsOf(written);
  if (results.length === 0) return name;
  return results
    .flatMap((result) => (result.type === 'CallExpression' ? source.textOf(result.callee) : []))
    .map((callee) => silentFunction(source, callee, depth - 1))
    .find(Boolean);
}

/** When a step of the course trips over the result, its own error means nothing to a participant. */
function withoutStepCrash({ work, failure: { problem } }: Case): Problem | undefined {
  if (problem.kind !== 'error' || problem.trace.some(({ file }) => work.isTheirs(file)))
    return undefined;
  return { ...problem, message: 'This step could not use what your code returned.', trace: [] };
}
