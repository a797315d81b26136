// Makes a participant's scenarios, steps and tests run beside a newer course. Texts in, texts out.

import { posix } from 'node:path';
import { isReadable, parseFeature } from '../../course/feature';
import { ImportMender } from './imports';
import { ownCode } from './own-code';
import { ownExamples } from './own-examples';
import { retiredSteps, separateSteps } from './own-steps';
import { reword } from './reword';
import { exportsOf, squeezed } from './script';
import { Wordings, WORDINGS_FILE } from './wordings';
import { History, Texts, Work } from './work';

export interface Migration {
  /** The files to write. */
  readonly written: Texts;
  /** For a file of the course's, the one of their own that now has their part of it. */
  readonly moved: ReadonlyMap<string, string>;
  /** The displaced files that hold nothing of theirs which is not in `written` too. */
  readonly rescued: readonly string[];
  /** The course's old helpers and steps that their files need, and that are theirs now. */
  readonly inherited: readonly string[];
}

const FEATURE = /\.feature$/;
const SCRIPT = /\.ts$/;

/** `files` has the course's version wherever one collided with theirs, and `displaced` has theirs. */
export function migrate(files: Texts, displaced: Texts, history: History): Migration {
  const work = new Work(files, history);
  const moved = new Map<string, string>();
  const rescued = [...displaced].flatMap(([path, text]) => {
    const own = ownPart(work, path, text);
    const home = files.has(path) ? work.beside(path) : path;
    if (own) moved.set(path, home);
    if (own) work.files.set(home, own);
    return holdsAll(text, [own, ...work.versions(path)]) ? path : [];
  });
  const steps = rewordFeatures(work);
  const mender = new ImportMender(work, moved);
  for (const [path] of work.own(SCRIPT)) mender.mend(path);
  return {
    written: new Map([...work.files].filter(([path, text]) => files.get(path) !== text)),
    moved,
    rescued,
    inherited: [...steps, ...mender.helpers.values()].sort(),
  };
}

/** Whatever of theirs can run beside the course's version of the file. */
function ownPart(work: Work, path: string, text: string): string {
  const given = work.versions(path);
  if (/^features\/.*\.feature$/.test(path)) return isReadable(text) ? ownExamples(text, given) : '';
  if (!/^(features|test|src)\/.*\.ts$/.test(path)) return '';
  const today = work.history.course.get(path);
  const givenNames = given.flatMap(exportsOf);
  const keeps = (name: string): boolean => today === undefined || !givenNames.includes(name);
  // A copy of a class or an enum would be another type.
  const names = today && path.startsWith('src/') ? exportsOf(today) : [];
  return ownCode(text, given, { keeps, shared: { from: `./${posix.parse(path).name}`, names } });
}

/** Whether each line of `text` is in one of the `others`. Imports follow from the rest. */
function holdsAll(text: string, others: readonly string[]): boolean {
  const linesOf = (text: string): string[] =>
    text
      .replace(/^import [^;]*;/gm, '')
      .split('\n')
      .map(squeezed);
  const known = new Set(others.flatMap(linesOf));
  return linesOf(text).every((line) => known.has(line));
}

/** Returns the files of retired steps that had to be brought back. */
function rewordFeatures(work: Work): string[] {
  const linesOf = (features: readonly (readonly [string, string])[]): string[] => [
    ...new Set(features.flatMap(([, text]) => stepsIn(text))),
  ];
  const features = [...work.files].filter(([path]) => FEATURE.test(path));
  const own = separateSteps(work, linesOf(features));
  const yaml = work.files.get(WORDINGS_FILE);
  // Whoever has always had this table has never had its wordings.
  const isNews = work.history.past.some((texts) => texts.get(WORDINGS_FILE) !== yaml);
  const table = new Wordings(isNews ? yaml : '');
  for (const [path, text] of work.own(FEATURE))
    work.files.set(path, reword(text, table, own, work.history.course.get(path)));
  return [...retiredSteps(work, linesOf(work.own(FEATURE)))].map(([path, text]) => {
    const home = work.beside(path);
    work.files.set(home, text);
    return home;
  });
}

function stepsIn(feature: string): string[] {
  if (!isReadable(feature)) return [];
  return parseFeature('', feature).pickles.flatMap(({ steps }) => steps.map(({ text }) => text));
}
