// Lays out a new exercise, and its track if that is new.

import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import * as babel from 'prettier/plugins/babel';
import * as estree from 'prettier/plugins/estree';
import { format } from 'prettier/standalone';
import style from '../../../.prettierrc.json';
import { writeAll } from '../../shared/all-or-nothing';
import { Exercise, exerciseOf, exercisesIn, loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { isNamed } from '../../course/order';
import { COURSE_FILE, CourseSettings, courseSettings } from '../../course/settings';
import { filesUnder, readIfThere, statIfThere } from '../../shared/files';
import { Refusal } from '../../shared/refusal';

/** Folders of `src/`, `features/` or `test/` that belong to every track. */
const SHARED_FOLDERS = ['grid', 'steps', 'support'];

const PARSERS: Partial<Record<string, string>> = { '.ts': 'babel-ts', '.json': 'json' };

export interface Request {
  readonly track: string;
  readonly name: string;
  /** The exercise that it is to follow. */
  readonly after?: string;
}

/** Writes nothing unless it can write everything. It works in a course that has no exercise yet. */
export async function scaffold(
  root: string,
  request: Request,
): Promise<{ exercise: Exercise; written: string[] }> {
  const read = (path: string): string | undefined => readIfThere(root, path);
  const settings = courseSettings(read);
  const paths = filesUnder(root, 'exercises');
  const existing = exercisesIn(paths, read);
  refuseBadNames(request, settings, existing);

  const { track, name, after } = request;
  const id = `${nextNumber(paths, settings)}-${name}`;
  const exercise = exerciseOf(id, { title: titleOf(name), track });
  const files = templatesFor(exercise);
  const taken = [...files.keys()].find((path) => statIfThere(join(root, path)));
  if (taken) throw new Refusal(`${taken} exists already. Choose another name.`);

  const isListed = settings.tracks.some(({ name }) => name === track);
  const tracks = isListed
    ? settings.tracks
    : [...settings.tracks, { name: track, title: titleOf(track) }];
  const order =
    after === undefined ? orderWith(exercise, settings, existing) : orderAfter(root, id, after);
  if (!isListed || order) files.set(COURSE_FILE, JSON.stringify({ ...settings, tracks, order }));

  for (const [path, text] of files) files.set(path, await formatted(path, text));
  writeAll(root, 'new', files);
  return { exercise, written: [...files.keys()] };
}

/** The text of each file, by its path. They hold a tiny example that runs, and TODO wherever it is to go. */
function templatesFor(exercise: Exercise): Map<string, string> {
  const { feature, source, spec, checks, lesson, hints, walkthrough, folder } = exercise;
  const steps = `features/${exercise.track}/steps/${exercise.name}.ts`;
  const [settings, mistakes] = [`${folder}/exercise.json`, `${folder}/mistakes.yaml`];
  const paths = {
    feature,
    steps,
    source,
    spec,
    checks,
    settings,
    lesson,
    hints,
    mistakes,
    walkthrough,
  };
  const filled = (name: string): string =>
    readFileSync(join(__dirname, 'templates', `${name}.template`), 'utf8').replace(
      /\{\{(\w+)\}\}/g,
      (_, key: keyof Exercise) => String(exercise[key]),
    );
  return new Map(Object.entries(paths).map(([name, path]) => [path, filled(name)]));
}

function refuseBadNames(
  { track, name }: Request,
  { tracks, routes = {} }: CourseSettings,
  existing: readonly Exercise[],
): void {
  const isNew = !tracks.some(({ name }) => name === track);
  for (const word of isNew ? [track, name] : [name]) {
    if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(word)) {
      throw new Refusal(
        `"${word}" cannot be a name. Start with a letter, and use only a to z, digits and hyphens, as in word-count.`,
      );
    }
  }
  if (!isNew) return;
  if (SHARED_FOLDERS.includes(track) || Object.hasOwn(routes, track))
    throw new Refusal(`A shared folder or a route is called ${track}, so a track cannot be.`);
  if (existing.some((exercise) => exercise.track === track)) {
    throw new Refusal(
      `The track ${track} has exercises, but is not in ${COURSE_FILE}. Put it back there, or choose another name.`,
    );
  }
}

/** Above that of every folder, and of any deleted exercise that a route still names. */
function nextNumber(paths: readonly string[], { routes = {} }: CourseSettings): string {
  const names = [...paths.map((path) => path.split('/')[1]), ...Object.values(routes).flat()];
  const numbers = names.map((name) => parseInt(String(name)) || 0);
  return String(Math.max(0, ...numbers) + 1).padStart(2, '0');
}

/** Where the course has an order, a new exercise comes last in its track. */
function orderWith(
  { id, track }: Exercise,
  { order }: CourseSettings,
  existing: readonly Exercise[],
): CourseSettings['order'] {
  if (!order) return undefined;
  const last = order.findLastIndex((word) =>
    existing.some((exercise) => exercise.track === track && isNamed(exercise, word)),
  );
  return order.toSpliced(last < 0 ? order.length : last + 1, 0, id);
}

function orderAfter(root: string, id: string, after: string): string[] {
  const course = loadCourse(root);
  const before = findExercise(course, after);
  return course.exercises.flatMap((exercise) =>
    exercise === before ? [exercise.id, id] : exercise.id,
  );
}

function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

async function formatted(path: string, text: string): Promise<string> {
  const parser = PARSERS[extname(path)];
  return parser ? format(text, { ...style, parser, plugins: [babel, estree] }) : text;
}
