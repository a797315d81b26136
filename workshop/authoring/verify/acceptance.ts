// The proof that a track's acceptance feature is a whole specification.

import { acceptanceFeature } from '../../course/course';
import { replyText } from '../../marking/judge/judgement';
import { applyEdits, mistakesOf } from '../../course/mistakes';
import { jobIn } from '../../guard/guard';
import { specLimits } from '../../guard/limits';
import { examplesOf, generatedCases } from '../../marking/judge/cases';
import type { Puzzle } from './replies-job';
import { Files } from '../../specs/snapshot';
import { Track } from '../../tracks/track';
import { Faults, Workbench } from './workbench';

const REPLIES = jobIn<typeof import('./replies-job')>(__dirname, 'replies-job.ts');

/**
 * A mistake that every example lets through must change no answer elsewhere, either: not on the
 * small generated puzzles, and not on any doc string of the exercises' features.
 */
export async function* acceptanceFaults(bench: Workbench, track: Track): Faults {
  const path = acceptanceFeature(track.name);
  const exercises = bench.course.exercises.filter((exercise) => exercise.track === track.name);
  const { cases, leftOut } = examplesOf(bench.root, track);
  for (const title of leftOut)
    yield `${path}: "${title}" needs a doc string, and then both answers or a refusal`;
  const examples = cases.map((each) => ({ ...each, expected: replyText(each.expected) }));
  const others = [
    ...exercises.flatMap(({ feature }) => docStringsOf(bench, feature)),
    ...generatedCases(track, track.generator.smallSizes ?? []),
  ].map(({ name, text }) => ({ name, text }));
  const repliesTo = async (puzzles: readonly Puzzle[], files: Files): Promise<string[]> => {
    const replies: string[] = [];
    const onProgress = (reply: string): number => replies.push(reply);
    const { problem } = await bench.guarded(files, (guard) =>
      guard.run(REPLIES, { track: track.name, puzzles }, specLimits(), { onProgress }),
    );
    return problem ? [...replies, 'no end'] : replies;
  };
  const right = await repliesTo([...examples, ...others], {});
  const wrong = examples.find(({ expected }, n) => right[n] !== expected);
  if (wrong) return yield `${path}: the model answers fail "${wrong.name}"`;
  const all = [...examples, ...others].map((each, n) => ({ ...each, expected: right[n] }));
  for (const exercise of exercises) {
    for (const { name, edits } of mistakesOf(bench.root, exercise)) {
      const source = applyEdits(bench.answerOf(exercise), edits);
      const replies = await repliesTo(all, { [exercise.source]: source });
      const n = replies.findIndex((reply, n) => reply !== right[n]);
      if (n >= examples.length && n < all.length)
        yield `${path} lets through ${exercise.id}'s mistake "${name}", which gives ${replies[n]} in place of ${right[n]} for "${all[n].name}"`;
    }
  }
}

function docStringsOf(bench: Workbench, feature: string): Puzzle[] {
  return bench
    .scenariosOf(feature)
    .flatMap(({ name, steps }) =>
      steps.flatMap(({ argument }) =>
        argument?.docString ? { name, text: argument.docString.content } : [],
      ),
    );
}
