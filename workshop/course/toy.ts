// A course that exists only in memory, for tests that must not change when the real one does.

import { Course, readCourse } from './course';
import { COURSE_FILE } from './settings';

/** `tracks` gives each track's ids. `settings` replace those of course.json. */
export function courseOf(tracks: Record<string, readonly string[]>, settings: object = {}): Course {
  const titled = (name: string): string => name[0].toUpperCase() + name.slice(1);
  const files = new Map<string, object>([
    [
      COURSE_FILE,
      { tracks: Object.keys(tracks).map((name) => ({ name, title: titled(name) })), ...settings },
    ],
    ...Object.entries(tracks).flatMap(([track, ids]) =>
      ids.map((id): [string, object] => [
        `exercises/${id}/exercise.json`,
        { title: titled(id.replace(/^.*?-/, '')), track },
      ]),
    ),
  ]);
  return readCourse([...files.keys()], (path) => JSON.stringify(files.get(path)));
}
