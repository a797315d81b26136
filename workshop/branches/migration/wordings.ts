// The table of retired wordings, and what it makes of one scenario's steps.

import { parse } from 'yaml';
import { MY_WORDS, OwnStep } from './own-steps';

export const WORDINGS_FILE = 'exercises/retired-wordings.yaml';

interface Wording {
  /** A retired wording, which `now` replaces with none, one or a few lines. */
  readonly was?: string;
  /** A wording that stays, and is listed for the sake of `remember` or `role`. */
  readonly is?: string;
  /** More values, from the step's doc string. */
  readonly below?: string;
  readonly now?: string;
  /** Phrases for the `now` of a later step. */
  readonly remember?: Readonly<Record<string, string>>;
  /** Its part in something that could be refused. An attempt now throws, so a refusal drops it. */
  readonly role?: 'attempt' | 'refusal' | 'result';
}

type Compiled = Wording & { readonly regexp: RegExp };

/** A field of the World that steps once worked out for themselves. The rest are regular expressions. */
interface Need {
  readonly field: string;
  readonly step: string;
  readonly setBy: string;
  readonly clearedBy: string;
  readonly readBy: string;
}

export interface Line {
  readonly text: string;
  readonly docString?: string;
  /** Their own definition of it. */
  readonly own?: OwnStep;
}

/** For each step, the lines that take its place. Undefined leaves it as it is. */
export type Rewrite = (readonly string[] | undefined)[];

export class Wordings {
  private readonly goneFields: readonly string[];
  private readonly values: Readonly<Record<string, string>>;
  private readonly needs: readonly Need[];
  private readonly wordings: readonly Compiled[];

  constructor(yaml = '') {
    const { values = {}, goneFields = [], needs = [], wordings = [] } = parse(yaml) ?? {};
    this.values = values;
    this.goneFields = goneFields;
    this.needs = needs;
    this.wordings = wordings.map((wording: Wording) => ({
      ...wording,
      regexp: whole(this.sourceOf(wording.was ?? wording.is ?? '')),
    }));
  }

  treatsAlike(one: string, other: string): boolean {
    const lists = this.needs.flatMap(({ setBy, readBy }) => [setBy, readBy].map(whole));
    return [...this.wordings.map(({ regexp }) => regexp), ...lists].every(
      (regexp) => regexp.test(one) === regexp.test(other),
    );
  }

  reword(lines: readonly Line[]): Rewrite {
    if (lines.some(({ own }) => own && this.usesGoneField(own.call.getSourceFile().text)))
      return lines.map((line) => (this.wordingOf(line)?.role ? [MY_WORDS + line.text] : undefined));
    const rewrite: Rewrite = lines.map(() => undefined);
    const memory: Record<string, string> = {};
    let attempt: number | undefined;
    for (const [n, line] of lines.entries()) {
      const wording = this.wordingOf(line);
      const values = {
        ...memory,
        ...wording?.regexp.exec(line.text)?.groups,
        ...new RegExp(this.sourceOf(wording?.below ?? '')).exec(line.docString ?? '')?.groups,
      };
      for (const [name, phrase] of Object.entries(wording?.remember ?? {}))
        memory[name] = filled(phrase, values) ?? memory[name];
      if (wording?.was)
        rewrite[n] = filled(wording.now ?? '', values)?.match(/.+/g) ?? none(wording);
      if (wording?.role === 'refusal' && attempt !== undefined) rewrite[attempt] = [];
      attempt = wording?.role === 'attempt' ? n : undefined;
    }
    return rewrite;
  }

  /** For each step, the lines that must now come before it. */
  missing(lines: readonly Line[]): string[][] {
    const set = new Set<Need>();
    return lines.map(({ text, own }) =>
      this.needs.flatMap((need) => {
        const is = (source: string): boolean => !own && whole(source).test(text);
        const isMissing = is(need.readBy) && !set.has(need);
        if (is(need.clearedBy)) set.delete(need);
        const isSet =
          is(need.setBy) ||
          whole(`${MY_WORDS}(?:${need.setBy})`).test(text) ||
          own?.call.getText().includes(`.${need.field} = `);
        if (isMissing || isSet) set.add(need);
        return isMissing ? need.step : [];
      }),
    );
  }

  private wordingOf({ text, own }: Line): Compiled | undefined {
    return own ? undefined : this.wordings.find(({ regexp }) => regexp.test(text));
  }

  /** Such a step shares the field with old ones, so those must stay, and become theirs too. */
  private usesGoneField(code: string): boolean {
    const fields = code.match(/(?<=(this|world)(\.|, '))\w+|\w+(?=\((this|world)\b)/g) ?? [];
    return fields.some((field) => this.goneFields.includes(field));
  }

  /** `(s)` is optional, and `{n}` or `{n2}` is one of the `values`, or an outline's `<placeholder>`. */
  private sourceOf(wording: string): string {
    return wording
      .replace(/[$*+.?[\\\]^|]/g, '\\$&')
      .replace(/\((.*?)\)/g, '(?:$1)?')
      .replaceAll('"', `["']`)
      .replace(
        /\{(([a-z]+)\d?)\}/g,
        (_, name, kind) => `(?<${name}><[^<>]+>|${this.values[kind]})`,
      );
  }
}

/** A step whose `now` lacks a phrase stays as it is. */
function none({ now }: Wording): string[] | undefined {
  return now ? undefined : [];
}

/** Undefined if a value is missing. */
function filled(template: string, values: Readonly<Record<string, string>>): string | undefined {
  const names = template.match(/(?<=\{)\w+(?=\})/g) ?? [];
  if (names.some((name) => values[name] === undefined)) return undefined;
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function whole(source: string): RegExp {
  return new RegExp(`^(?:${source})$`);
}
