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
import { course, isGreen, layOut } from './project';
import { writeScreen } from './screen';

const FOLDER = '/puzzle';
const input = find<HTMLTextAreaElement>('#puzzle-text');
const [answers, picture] = [find('#answers'), find<HTMLImageElement>('#picture')];

/** The track's puzzle, once the exercise that reaches its goal is green. */
export function earnedBy({ track }: Exercise): { goal: Exercise; puzzle: Track } | undefined {
  const goal = course.exercises.find((one) => one.track === track && one.acceptance);
  const puzzle = puzzlesOf(course).find(({ name }) => name === track);
  return goal && puzzle && isGreen(goal) ? { goal, puzzle } : undefined;
}

export async function solveFor(exercise: Exercise, isGenerated: boolean): Promise<void> {
  const { goal, puzzle } = earnedBy(exercise) ?? {};
  if (!goal || !puzzle) return;
  const seed = Math.floor(Math.random() * 1e6);
  const known = isGenerated ? puzzle.generator.generate({ seed }) : undefined;
  if (known) input.value = known.text;
  [answers.textContent, picture.hidden] = ['Solving…', true];
  layOut(FOLDER, goal);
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
  const { part1, part2 } = outcome.value;
  answers.textContent = lines(
    `Part 1: ${judged(part1, known?.part1)}`,
    `Part 2: ${judged(part2, known?.part2)}`,
  );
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

function judged(yours: string, right?: string): string {
  if (right === undefined) return yours;
  return `${yours}, ${yours === right ? 'which is right' : `but it should be ${right}`}`;
}
