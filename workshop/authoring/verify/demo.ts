import { join } from 'node:path';
import { Exercise } from '../../course/course';
import { beatsIn, declarationsIn, framesOf } from '../../course/demo';
import { readIfThere } from '../../files';
import { describe } from './exercise';
import { Faults, onSolvedCourse } from './trial';
import { Workbench } from './workbench';

/** Types a lesson along: each beat has the colour that it claims, and the last leaves the model answer. */
export async function* demoFaults(bench: Workbench, exercise: Exercise): Faults {
  const read = (path: string): string => readIfThere(join(bench.root, path)) ?? '';
  const given = { starter: await bench.starterOf(exercise), feature: read(exercise.feature) };
  const frames = framesOf(exercise, beatsIn(read(exercise.lesson)), given);
  yield* onSolvedCourse(bench, async function* (write) {
    for (const { colour, title, source, feature } of frames) {
      const beat = `"${colour}: ${title}"`;
      write(exercise.feature, feature);
      const typeError = await bench.put(exercise, source);
      if (typeError) yield `${beat} does not compile: ${typeError}`;
      const specs = { features: [exercise.feature], tests: [] };
      const failure = (await bench.runner.specs(exercise.id, specs)).scenarios.failures.at(0);
      if (failure?.title === (colour === 'Red' ? title : undefined)) continue;
      yield failure ? `${beat} fails at ${describe(failure)}` : `${beat} is green`;
    }
  });

  const last = frames[frames.length - 1];
  if (last.feature !== given.feature) yield `no red reaches the end of ${exercise.feature}`;
  const [typed, model] = [last.source, bench.answerOf(exercise)].map(declarationsIn);
  for (const name of new Set([...typed.keys(), ...model.keys()])) {
    if (typed.get(name) !== model.get(name))
      yield `${exercise.lesson} leaves ${name} unlike the model answer`;
  }
}
