// What the code in `src/` does, as far as the book shows it.

import { acceptanceFeature, Course } from '../course/course';
import { closing, Guard } from '../guard/guard';
import { specLimits } from '../guard/limits';
import { showActivity } from '../shared/print';
import { Refusal } from '../shared/refusal';
import { SCENARIOS } from '../specs/jobs';
import { RunLog } from '../specs/run-log';
import { puzzlesOf } from '../tracks';
import { drawnOf, DrawnTrack, pageOf } from '../tracks/draw/drawn';
import { traceOf } from '../tracks/draw/trace';
import { Findings, HOME, Showcase } from './book';
import { Results } from './feature';
import { Shelf } from './shelf';

/** Each feature is a run of its own, so a hang ends that one, and the others still run. */
export function findingsIn(root: string, { course, paths }: Shelf): Promise<Findings> {
  const features = [
    ...course.tracks.map(({ name }) => acceptanceFeature(name)),
    ...course.exercises.map(({ feature }) => feature),
  ].filter((path) => paths.includes(path));
  return closing(new Guard(root), async (guard) => {
    const [results, showcases] = [new Map<string, Results>(), new Map<string, Showcase>()];
    for (const feature of features) results.set(feature, await resultsOf(guard, feature));
    for (const track of drawnOf(puzzlesOf(course)))
      showcases.set(track.name, await showcaseOf(guard, course, track));
    return { results, showcases };
  });
}

async function resultsOf(guard: Guard, feature: string): Promise<Results> {
  showActivity(`Running ${feature}…`);
  const log = new RunLog();
  const input = { files: [feature], given: [feature] };
  const { problem } = await guard.run(SCENARIOS, input, specLimits(), log);
  const ended = log.ended(problem);
  if (problem && ended.length === 0)
    throw new Refusal(`Cucumber could not run ${feature}.\n${problem.message}`);
  return new Map(
    ended.map(({ spec, ending }) => [
      spec.at.line ?? 0,
      typeof ending === 'object' ? ending.problem : 'passed',
    ]),
  );
}

async function showcaseOf(guard: Guard, course: Course, track: DrawnTrack): Promise<Showcase> {
  const { path: picture, text } = track.figures().at(0) ?? {};
  if (!text || !track.page) return { picture };
  const { layers, render } = pageOf(track);
  const { trace } = await traceOf(guard, course, track, { text, layers });
  return { picture, page: render(trace, HOME) };
}
