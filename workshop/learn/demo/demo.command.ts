import { Command } from 'commander';
import { Course, loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { ROOT } from '../../shared/files';
import { whyNoScreen } from '../watch/terminal';
import { Bookmark, bookmarkIn, Demo, endDemo } from './demo';
import { nameOf } from '../screen/progress';
import { kata, paint, paragraphs } from '../../shared/text';
import { Trials, withTrials } from '../../specs/trial';
import { viewDemo } from './viewer';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description("step through an exercise's walkthrough for a room; it changes no file")
    .argument('<exercise|next|back|end>', 'an exercise begins its demo, and the rest move in it')
    .action(async (word: string) => {
      const course = loadCourse(ROOT);
      if (word === 'end') return end(course);
      await withTrials(ROOT, {}, (trials) => show(trials, destination(course, word)));
    });
}

async function show(trials: Trials, { exercise, beat }: Bookmark): Promise<void> {
  const demo = await Demo.of(trials, exercise);
  demo.goTo(beat);
  if (!whyNoScreen()) return viewDemo(demo, beat);
  const { title, body } = await demo.view(beat);
  const isLast = beat === demo.frames.length - 1;
  const next = isLast ? `To finish: ${kata('demo end')}` : `Next: ${kata('demo next')}`;
  print(paragraphs(title, body, paint.dim(next)));
}

function destination(course: Course, word: string): Bookmark {
  if (word !== 'next' && word !== 'back') return { exercise: findExercise(course, word), beat: 0 };
  const { exercise, beat } = bookmarkIn(ROOT, course);
  return { exercise, beat: beat + (word === 'next' ? 1 : -1) };
}

function end(course: Course): void {
  const { exercise } = bookmarkIn(ROOT, course);
  endDemo(ROOT);
  print(`The demo of ${nameOf(exercise)} is over. It changed none of your files.`);
}
