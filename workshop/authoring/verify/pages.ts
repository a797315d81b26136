// What can be checked by reading: that an exercise's files exist, and that its pages hold together.

import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { acceptanceFeature, Exercise } from '../../course/course';
import { hintsOf, sectionsOf } from '../../course/lesson';
import { deletedTracks, hasPath } from '../../course/shipped';
import { readIfThere } from '../../shared/files';

const HEADINGS = ['The red you should see', 'The idea', 'First move', 'Once green', 'To discuss'];
const PROJECT_PATH = /^(src|features|test|exercises|docs|workshop)\/[\w./-]*(?=(:\d+)*$)/;

/** A fenced block of code. docs/authoring.md says what the words after its language mean. */
export interface Block {
  readonly at: string;
  readonly language: string;
  readonly marks: readonly (string | undefined)[];
  readonly content: string;
}

export function blocksOf(root: string, page: string): Block[] {
  return new MarkdownIt()
    .parse(readIfThere(root, page) ?? '', {})
    .filter(({ type }) => type === 'fence')
    .map(({ info, content, map }) => {
      const [language, ...marks] = info.split(' ');
      return { at: `${page}:${(map?.[0] ?? 0) + 1}`, language, marks, content };
    });
}

export function missingFiles(root: string, exercise: Exercise): string[] {
  const { source, feature, spec, lesson, hints, acceptance, track } = exercise;
  const goal = acceptance ? [acceptanceFeature(track)] : [];
  return [source, feature, spec, lesson, hints, ...goal]
    .filter((path) => !existsSync(join(root, path)))
    .map((path) => `${path} is missing`);
}

/** Each line that still has the mark that `new` leaves. */
export function leftToWrite(root: string, paths: readonly string[]): string[] {
  return paths.flatMap((path) =>
    (readIfThere(root, path) ?? '').split('\n').flatMap((line, index) => {
      const [, what] = /\bTODO: (.*?)(?: \*\/)?\s*$/.exec(line) ?? [];
      return what ? `${path}:${index + 1} is left to write: ${what}` : [];
    }),
  );
}

export function lessonFaults(root: string, exercise: Exercise): string[] {
  const sections = sectionsOf(readIfThere(root, exercise.lesson) ?? '');
  const hints = hintsOf(root, exercise).filter((hint) => hint !== '').length;
  return [
    ...HEADINGS.filter((heading) => !sections.some((one) => one.heading === heading)).map(
      (heading) => `${exercise.lesson} lacks the heading "${heading}"`,
    ),
    ...(hints === 3 ? [] : [`${exercise.hints} has ${hints} hints, not 3`]),
    ...[exercise.lesson, exercise.hints].flatMap((page) => brokenLinks(root, page)),
  ];
}

/**
 * Links, images, and paths in `code`, that lead nowhere. A page may name a file that its reader is
 * to make, by naming it first after the word "create", or on a code block. NAME stands for any name.
 */
export function brokenLinks(root: string, page: string): string[] {
  const markdown = readIfThere(root, page) ?? '';
  const tokens = new MarkdownIt({ html: true })
    .parse(markdown, {})
    .flatMap(({ children }) => children ?? []);
  const toBeMade = [/\bcreates?\s+`([^`]+)`/gi, /^```\w+ (\S+)/gm].flatMap((pattern) =>
    [...markdown.matchAll(pattern)].map(([, path]) => path),
  );
  const paths = tokens.flatMap((token) => {
    if (token.type === 'code_inline') return PROJECT_PATH.exec(token.content)?.[0] ?? [];
    const [target] = (token.attrGet('href') ?? token.attrGet('src') ?? '').split('#');
    return target && !/^\w+:/.test(target)
      ? posix.join(posix.dirname(page), decodeURI(target))
      : [];
  });
  const deleted = deletedTracks(root);
  return [...new Set(paths)]
    .filter((path) => !deleted.some((track) => hasPath(track, path)))
    .filter(
      (path) =>
        !toBeMade.includes(path) && !path.includes('/NAME/') && !existsSync(join(root, path)),
    )
    .map((path) => `${page} points at ${path}, which does not exist`);
}
