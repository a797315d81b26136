// Reads the JSON files that an instructor writes, and says what is wrong with one.

import { Refusal } from '../shared/refusal';

export const COURSE_FILE = 'exercises/course.json';

export interface CourseSettings {
  readonly tracks: readonly { readonly name: string; readonly title: string }[];
  readonly routes?: Readonly<Record<string, readonly (string | number)[]>>;
  readonly order?: readonly (string | number)[];
}

export interface ExerciseSettings {
  readonly title: string;
  readonly track: string;
  readonly extra?: boolean;
  readonly acceptance?: boolean;
}

type Read = (path: string) => string | undefined;

export function courseSettings(read: Read): CourseSettings {
  const settings = parse<CourseSettings>(COURSE_FILE, read);
  const { tracks, routes = {}, order = [] } = settings;
  const needs = (isMet: boolean, what: string): void => demand(isMet, COURSE_FILE, what);
  needs(
    Array.isArray(tracks) && tracks.every((track) => isText(track?.name) && isText(track.title)),
    '"tracks" must be a list such as [{ "name": "words", "title": "Words" }]',
  );
  needs(new Set(tracks.map(({ name }) => name)).size === tracks.length, 'a track is listed twice');
  needs(
    routes !== null && Object.values(routes).every(isListOfNames),
    '"routes" must give a list of exercises for each name, such as { "short": ["03", "07"] }',
  );
  needs(isListOfNames(order), '"order" must be a list of ids, such as ["01-first", "02-second"]');
  return settings;
}

export function exerciseSettings(path: string, read: Read): ExerciseSettings {
  const settings = parse<ExerciseSettings>(path, read);
  const { title, track, extra = false, acceptance = false } = settings;
  demand(isText(title) && isText(track), path, '"title" and "track" must each be some text');
  demand(
    typeof extra === 'boolean' && typeof acceptance === 'boolean',
    path,
    '"extra" and "acceptance" must be true or false, with no quotes',
  );
  return settings;
}

function parse<Settings>(path: string, read: Read): Settings {
  try {
    return JSON.parse(read(path) ?? '') ?? {};
  } catch {
    throw new Refusal(`${path} is missing or is not valid JSON. "git diff" shows what changed.`);
  }
}

function demand(isMet: boolean, path: string, what: string): void {
  if (!isMet) throw new Refusal(`In ${path}, ${what}.`);
}

function isText(value: unknown): boolean {
  return typeof value === 'string' && value !== '';
}

function isListOfNames(value: unknown): boolean {
  return Array.isArray(value) && value.every((name) => isText(name) || Number.isInteger(name));
}
