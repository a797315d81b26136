// The reward: their own code's answers to a whole puzzle, and its picture.

import { Exercise } from '../../../course/course';
import { closing, Guard } from '../../../guard/guard';
import { lines, messageOf } from '../../../shared/text';
import { problemView } from '../../../specs/failure-view';
import { puzzlesOf } from '../../../tracks';
import { drawnOf } from '../../../tracks/draw/drawn';
import { find } from '../../../tracks/draw/pages/browser/dom';
import { svgOf } from '../../../tracks/draw/pictures/picture';
import { traceOf } from '../../../tracks/draw/trace';
import { GeneratedPuzzle } from '../../../tracks/generated';
import { Fault, faultMessage } from '../../../tracks/reading/fault';
import { tidy } from '../../../tracks/reading/tidy';
import { solvePuzzle } from '../../../tracks/solve/solve-puzzle';
import { Track } from '../../../tracks/track';
import { course, Project } from './project';
import { writeScreen } from './screen';

const FOLDER = '/puzzle';
const [input, answers, picture] = [
  find<HTMLTextAreaElement>('#puzzle-text'),
  find('#answers'),
  find<HTMLImageElement>('#picture'),
];

/** The track's puzzle, once the exercise that reaches its goal is green. */
export function earnedBy(
  project: Project,
  { track }: Exercise,
): { goal: Exercise; puzzle: Track } | undefined {
  const goal = course.exercises.find((one) => one.track === track && one.acceptance);
  const puzzle = puzzlesOf(course).find(({ name }) => name === track);
  return goal && puzzle && project.isGreen(goal) ? { goal, puzzle } : undefined;
}

export async function solveFor(
  project: Project,
  exercise: Exercise,
  isGenerated: boolean,
): Promise<void> {
  const { goal, puzzle } = earnedBy(project, exercise) ?? {};
  if (!goal || !puzzle) return;
  const known = isGenerated
    ? puzzle.generator.generate({ seed: Math.floor(Math.random() * 1e6) })
    : undefined;
  if (known) input.value = known.text;
  [answers.textContent, picture.hidden] = ['Solving…', true];
  project.layOut(FOLDER, goal);
  try {
    await show(puzzle, tidy(input.value, [puzzle]).text, known);
  } catch (error) {
    answers.textContent =
      error instanceof Fault
        ? faultMessage('The puzzle', error.message, error.place)
        : messageOf(error);
  }
}

async function show(puzzle: Track, text: string, known?: GeneratedPuzzle): Promise<void> {
  const outcome = await solvePuzzle(FOLDER, { puzzle: puzzle.name, text });
  if (outcome.problem) return writeScreen(answers, problemView(outcome.problem));
  const verdicts = (['part1', 'part2'] as const).map((part, index) => {
    const [yours, right] = [outcome.value[part], known?.[part]];
    const judgement =
      right === undefined
        ? ''
        : yours === right
          ? ', which is right'
          : `, but it should be ${right}`;
    return `Part ${index + 1}: ${yours}${judgement}`;
  });
  answers.textContent = lines(...verdicts);
  const drawn = drawnOf([puzzle]).at(0);
  if (!drawn || drawn.limit.count(text) > drawn.limit.most) return;
  const [view] = Object.values(drawn.views);
  const { trace } = await closing(new Guard(FOLDER), (guard) =>
    traceOf(guard, course, drawn, { text, layers: view.layers }),
  );
  const drawing = view.draw(trace, {});
  picture.src = `data:image/svg+xml,${encodeURIComponent(svgOf(drawing, trace.notes))}`;
  [picture.alt, picture.hidden] = [`${drawing.title}. ${drawing.summary}`, false];
}
