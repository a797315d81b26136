// An exercise solved in beats: red, green, refactor. docs/authoring.md gives the format.

import MarkdownIt from 'markdown-it';
import { Exercise } from './course';

export interface Beat {
  readonly colour: (typeof COLOURS)[number];
  /** For a red, the title of the first scenario that fails or, once all pass, of the first test. */
  readonly title: string;
  /** Why this is the next move: the beat's prose, as Markdown. */
  readonly why: string;
  readonly code: string;
  /** The line of its heading. */
  readonly line: number;
}

export interface Walkthrough {
  readonly page: string;
  /** None, if it is left to write. */
  readonly beats: readonly Beat[];
}

const COLOURS = ['Red', 'Green', 'Refactor', 'Improve'] as const;

/** A lesson that is typed along is its own walkthrough, so the two cannot drift apart. */
export function walkthroughOf(
  exercise: Exercise,
  read: (path: string) => string | undefined,
): Walkthrough {
  const [own, lesson] = [exercise.walkthrough, exercise.lesson].map((page) => ({
    page,
    beats: beatsIn(read(page) ?? ''),
  }));
  return own.beats.length === 0 && lesson.beats.length > 0 ? lesson : own;
}

export function beatsIn(markdown: string): Beat[] {
  const tokens = new MarkdownIt().parse(markdown, {});
  const starts = [...tokens.keys()].filter((index) => tokens[index].type === 'heading_open');
  return starts.flatMap((start, index) => {
    const [{ map }, heading, ...rest] = tokens.slice(start, starts[index + 1]);
    const colour = COLOURS.find((colour) => heading.content.startsWith(`${colour}: `));
    if (!colour) return [];
    const code = rest.filter(({ info }) => info === 'ts').map(({ content }) => content);
    const prose = rest.filter(({ type }) => type === 'inline').map(({ content }) => content);
    return {
      colour,
      // Prettier puts a backslash before what Markdown could take for emphasis.
      title: heading.content.slice(colour.length + 2).replace(/\\([*_])/g, '$1'),
      why: prose.join('\n\n'),
      code: code.join('\n'),
      line: (map?.[0] ?? 0) + 1,
    };
  });
}

export function headingOf({ colour, title }: Beat): string {
  return `${colour}: ${title}`;
}
