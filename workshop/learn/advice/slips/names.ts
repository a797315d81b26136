// Slips with names: one that is not imported, imported wrongly, hidden, or not the one to use.

import type { Node } from '@babel/types';
import { SourcePlace } from '../../../course/verdict';
import { Case, Slip } from '../case';
import { all, Source } from '../source';
import { Work } from '../work';

/** A local variable or a parameter has the name of something that its function needs. */
export function hiddenName({ work, failure: { problem } }: Case): Slip | undefined {
  const [place] = problem.trace;
  const compiled = problem.identifier;
  if (!place || !compiled) return undefined;
  const source = work.source(place.file);
  const locals = localsAround(source, place);
  const name = [compiled, compiled.replace(/\d+$/, '')].find((name) => locals.includes(name));
  if (!name) return undefined;
  const isImported = source.imports().some(({ localName }) => localName === name);
  if (!isImported && !source.declarationOf(name)) return undefined;
  const outer = isImported ? 'that you import' : 'at the top level of the file';
  return {
    words: `Here \`${name}\` is your local \`${name}\`, which shadows (hides) the \`${name}\` ${outer}. Give the local one another name.`,
    place,
    problem: { ...problem, message: problem.message.replaceAll(compiled, name) },
  };
}

export function missingImport({ work, failure: { problem } }: Case): Slip | undefined {
  const { errorName, identifier: name, trace } = problem;
  const [place] = trace;
  if (errorName !== 'ReferenceError' || !name || !place) return undefined;
  const source = work.source(place.file);
  if (source.declarationOf(name) || localsAround(source, place).includes(name)) return undefined;
  const imported = source.imports().find(({ localName }) => localName === name);
  if (imported?.isTypeOnly) {
    const words = `\`${name}\` is imported as a type only, and this uses it as a value. Take \`type\` out of its import.`;
    return { words, place: { file: place.file, line: imported.line } };
  }
  const words = howToImport(work, source, name) ?? howToQualify(work, source, name);
  return words ? { words: `\`${name}\` is not imported. ${words}`, place } : undefined;
}

/** A name is imported from a file that does not export it. Only the type check minds, until it is used. */
export function wrongImport({ work, failure: { problem } }: Case): Slip | undefined {
  const [place] = problem.trace;
  if (problem.errorName !== 'TypeError' || !place) return undefined;
  const source = work.source(place.file);
  const words = source.text.split('\n')[(place.line ?? 0) - 1]?.split(/[^\w$]+/) ?? [];
  const wrong = source.imports().find(({ name, localName, from }) => {
    if (!words.includes(localName)) return false;
    const other = work.source(from);
    const isKnown = !other.statements.some(({ type }) => type === 'ExportAllDeclaration');
    return isKnown && other.statements.length > 0 && !other.exportedNames().includes(name);
  });
  if (!wrong) return undefined;
  const { name, from, line } = wrong;
  const fact = `\`${name}\` is imported from ${from}, which does not export it.`;
  if (work.source(from).declarationOf(name) && work.isTheirs(from)) {
    const declared = { file: from, line: work.source(from).lineOf(name) };
    return { words: `${fact} Is \`export\` missing there?`, place: declared };
  }
  return {
    words: `${fact} ${howToImport(work, source, name) ?? ''}`.trim(),
    place: { file: place.file, line },
  };
}

export function plainError({ work, failure }: Case): Slip | undefined {
  const { fault, trace } = failure.problem;
  const place = trace.at(0) ?? failure.used?.at(0);
  if (fault !== 'not-an-input-error' || !place || !work.isTheirs(place.file)) return undefined;
  const source = work.source(place.file);
  const isImported = source.imports().some(({ name }) => name === 'InputError');
  const thrower = place.name ? `\`${place.name}\`` : 'Your code';
  const words = [
    `${thrower} refuses this input, but what it throws must be an \`InputError\`: write \`throw new InputError(…)\`.`,
    isImported ? '' : (howToImport(work, source, 'InputError') ?? ''),
  ];
  const line = place.line ?? source.lineOf(place.name ?? '');
  return { words: words.join(' ').trim(), place: { file: place.file, line } };
}

function howToImport(work: Work, source: Source, name: string): string | undefined {
  const exporter = mentioning(work, source, name).find((other) =>
    other.exportedNames().includes(name),
  );
  if (!exporter) return undefined;
  return `${exporter.path} exports it, so the line to add is:\n  ${source.importLine(name, exporter.path)}`;
}

/** For `East` in place of `Direction.East`. */
function howToQualify(work: Work, source: Source, name: string): string | undefined {
  const owner = mentioning(work, source, name)
    .flatMap(({ statements }) => statements.flatMap((node) => all(node, 'TSEnumDeclaration')))
    .find((node) => all(node, 'Identifier').some((member) => member.name === name));
  return owner && `Do you mean \`${owner.id.name}.${name}\`?`;
}

function mentioning(work: Work, { path }: Source, name: string): Source[] {
  return work.sourcesNear(path).filter(({ text }) => text.includes(name));
}

/** The parameters and variables of the function that holds a place. */
function localsAround(source: Source, { line = 0 }: SourcePlace): string[] {
  const holder = source.statementAt(line);
  if (!holder) return [];
  const functions = [
    ...all(holder, 'FunctionDeclaration'),
    ...all(holder, 'FunctionExpression'),
    ...all(holder, 'ArrowFunctionExpression'),
  ];
  const isType = ({ type }: Node): boolean => type === 'TSTypeAnnotation';
  return functions
    .flatMap(({ params, body }) => [
      ...params,
      ...all(body, 'VariableDeclarator').map(({ id }) => id),
    ])
    .flatMap((pattern) => all(pattern, 'Identifier', isType).map(({ name }) => name));
}
