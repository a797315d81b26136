import MarkdownIt from 'markdown-it';
import { readIfThere } from '../shared/files';
import { Exercise } from './course';

export interface Section {
  readonly heading: string;
  readonly text: string;
}

/** The parts of a Markdown page that stand under `##` headings, as written. */
export function sectionsOf(markdown: string): Section[] {
  const lines = markdown.split(/\r?\n/);
  const tokens = new MarkdownIt().parse(markdown, {});
  const headings = tokens.flatMap(({ type, tag, map }, index) =>
    type === 'heading_open' && tag === 'h2' && map
      ? [{ heading: tokens[index + 1].content, map }]
      : [],
  );
  return headings.map(({ heading, map }, index) => ({
    heading,
    text: lines
      .slice(map[1], headings.at(index + 1)?.map[0])
      .join('\n')
      .trim(),
  }));
}

export function hintsOf(root: string, exercise: Exercise): string[] {
  return sectionsOf(readIfThere(root, exercise.hints) ?? '').map(({ text }) => text);
}

/** What the lesson suggests refactoring once the exercise is green. */
export function refactoringPrompt(root: string, exercise: Exercise): string {
  const sections = sectionsOf(readIfThere(root, exercise.lesson) ?? '');
  return sections.find(({ heading }) => heading === 'Once green')?.text ?? '';
}
