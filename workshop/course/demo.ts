// A lesson that is typed along is also the script of a demo, so the two cannot drift apart.
// docs/craft-authoring.md gives the format.

import MarkdownIt from 'markdown-it';
import ts from 'typescript';
import { Refusal } from '../refusal';
import { Exercise } from './course';
import { parseFeature } from './feature';

export interface Beat {
  readonly colour: 'Red' | 'Green' | 'Refactor';
  /** For a red, the title of the first scenario that fails. */
  readonly title: string;
  readonly code: string;
}

/** A beat, and the two files as they are after it. */
export interface Frame extends Beat {
  readonly source: string;
  readonly feature: string;
}

const COLOURS = ['Red', 'Green', 'Refactor'] as const;

/** None, for most lessons. */
export function beatsIn(lesson: string): Beat[] {
  const tokens = new MarkdownIt().parse(lesson, {});
  const starts = [...tokens.keys()].filter((index) => tokens[index].type === 'heading_open');
  return starts.flatMap((start, index) => {
    const [, heading, ...rest] = tokens.slice(start, starts[index + 1]);
    const colour = COLOURS.find((colour) => heading.content.startsWith(`${colour}: `));
    const code = rest.filter(({ info }) => info === 'ts').map(({ content }) => content);
    return colour
      ? [{ colour, title: heading.content.slice(colour.length + 2), code: code.join('\n') }]
      : [];
  });
}

/** Each red lets in the feature as far as its scenario, and each piece of code is typed in. */
export function framesOf(
  exercise: Exercise,
  beats: readonly Beat[],
  given: { readonly starter: string; readonly feature: string },
): Frame[] {
  let [source, feature] = [given.starter, given.feature];
  return beats.map((beat) => {
    if (beat.colour === 'Red') feature = featureUpTo(beat.title, exercise, given.feature);
    source = typedInto(source, beat.code);
    return { ...beat, source, feature };
  });
}

/** The functions and constants of a file by name, without the comments above them. */
export function declarationsIn(code: string): Map<string, string> {
  const { statements } = ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest, true);
  return new Map(
    statements.flatMap((statement) => {
      const [named] = ts.isVariableStatement(statement)
        ? statement.declarationList.declarations
        : [statement].filter(ts.isFunctionDeclaration);
      return named?.name ? [[named.name.getText(), statement.getText()] as const] : [];
    }),
  );
}

/** A declaration takes the place of the one with its name. A new one goes under the imports. */
export function typedInto(source: string, code: string): string {
  return [...declarationsIn(code)].reduce((text, [name, typed]) => {
    const old = declarationsIn(text).get(name);
    return old
      ? text.replace(old, () => typed)
      : text.replace(/(^import .*\n)+/m, (imports) => `${imports}\n${typed}\n`);
  }, source);
}

function featureUpTo(title: string, { feature, lesson }: Exercise, text: string): string {
  const { rules, scenarios, pickles } = parseFeature(feature, text);
  const id = pickles.find(({ name }) => name === title)?.astNodeIds[0];
  const last = scenarios.find((scenario) => scenario.id === id);
  if (!last) throw new Refusal(`${lesson} has a red "${title}", which is not in ${feature}`);
  const later = [...rules, ...scenarios]
    .map(({ location }) => location.line)
    .filter((line) => line > last.location.line);
  const kept = text.split('\n').slice(0, Math.min(...later) - 1);
  return `${kept.join('\n').trimEnd()}\n`;
}
