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

export function missingFiles(root: string, exercise: Exercise): string[] {
  const { source, feature, spec, lesson, hints, acceptance, track } = exercise;
  const paths = [
    source,
    feature,
    spec,
    lesson,
    hints,
    ...(acceptance ? [acceptanceFeature(track)] : []),
  ];
  return paths.filter((path) => !existsSync(join(root, path))).map((path) => `${path} is missing`);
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
  const headings = sectionsOf(readIfThere(root, exercise.lesson) ?? '').map(
    ({ heading }) => heading,
  );
  const hints = hintsOf(root, exercise).filter((hint) => hint !== '').length;
  return [
    ...HEADINGS.filter((heading) => !headings.includes(heading)).map(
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
