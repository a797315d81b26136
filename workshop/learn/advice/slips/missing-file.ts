import { kata } from '../../../shared/text';
import { Case, Slip } from '../case';

/** A file of the course that has been renamed or deleted. */
export function missingFile({ work, failure: { problem } }: Case): Slip | undefined {
  const path = problem.missingFile?.replace(/(\.ts)?$/, '.ts');
  if (!path || work.read(path) !== undefined) return undefined;
  const exercise = work.exerciseAt(path);
  if (!exercise && work.modelOf(path) === undefined) return undefined;
  const renamed = work
    .sourcesNear(path)
    .find((source) => !work.exerciseAt(source.path) && work.modelOf(source.path) === undefined);
  const words = [
    renamed
      ? `Did you rename it to ${renamed.path}? Then give it its old name back.`
      : 'If you renamed or moved it, put it back.',
    `If you deleted it, "git restore ${path}" brings back what git has of it${exercise ? `, and "${kata(`reset ${exercise.number}`)}" gives you the starter` : ''}.`,
  ].join(' ');
  const message = `${path} is missing. The specs look for it by that name.`;
  return { words, problem: { ...problem, message, trace: [] } };
}
