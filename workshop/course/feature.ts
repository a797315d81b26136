// Reads a feature without running it.

import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { Feature, IdGenerator, Pickle, Rule, Scenario, TableRow } from '@cucumber/messages';
import { Refusal, unlessRefused } from '../shared/refusal';

export interface ParsedFeature {
  /** Undefined if the file holds nothing but comments. */
  readonly feature?: Feature;
  readonly rules: readonly Rule[];
  /** As written: an outline is one. */
  readonly scenarios: readonly Scenario[];
  /** As run: an outline is one for each row. */
  readonly pickles: readonly Pickle[];
}

export function parseFeature(path: string, text: string): ParsedFeature {
  const newId = IdGenerator.incrementing();
  try {
    const document = new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(
      text,
    );
    const children = document.feature?.children ?? [];
    const rules = children.flatMap(({ rule }) => rule ?? []);
    return {
      feature: document.feature,
      rules,
      scenarios: [...children, ...rules.flatMap((rule) => rule.children)].flatMap(
        ({ scenario }) => scenario ?? [],
      ),
      pickles: compile(document, path, newId),
    };
  } catch (error) {
    // Gherkin's own message lists the tokens of its grammar, which mean nothing to a beginner.
    const line = /\((\d+):\d+\)/.exec(String(error))?.[1];
    if (!line) throw error;
    const found = text.split('\n')[Number(line) - 1]?.trim();
    throw new Refusal(
      [
        `${path}:${line}: Cucumber cannot read ${found ? `this line: ${found}` : 'the end of the file.'}`,
        'Keywords begin with a capital. "Feature:", "Rule:" and "Example:" need their colon,',
        'a """ needs its partner, and the rows of a table need the same number of cells.',
      ].join('\n'),
    );
  }
}

export function isReadable(text: string): boolean {
  return unlessRefused(() => parseFeature('', text).feature) !== undefined;
}

/** What a part says, wherever it stands and however it is laid out. */
export function gist(part: Scenario | TableRow): string {
  return JSON.stringify(part, (key, value) => (['id', 'location'].includes(key) ? null : value));
}

/** To Gherkin, a first step that starts with `given` or `GIVEN` is only part of the description. */
export function miscapitalised(description: string): string | undefined {
  const [, word] = /^\s*(given|when|then|GIVEN|WHEN|THEN|and|but) /.exec(description) ?? [];
  const keyword = word && word[0].toUpperCase() + word.slice(1).toLowerCase();
  return word && `A step begins with "${keyword}", with one capital, and not with "${word}".`;
}
