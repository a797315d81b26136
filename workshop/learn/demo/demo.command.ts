import { Command } from 'commander';
import { Course, loadCourse } from '../../course/course';
import { findExercise } from '../../course/names';
import { ROOT } from '../../shared/files';
import { Bookmark, bookmarkIn, endDemo, showBeat } from './demo';
import { nameOf } from '../screen/progress';
import { showActivity } from '../../shared/activity';

export function define(command: Command): void {
  command
    .description("step through an exercise's walkthrough for a room; it changes no file")
    .argument('<exercise|next|back|end>', 'an exercise begins its demo, and the rest move in it')
    .action(async (word: string) => {
      const course = loadCourse(ROOT);
      if (word === 'end') return end(course);
      const at = destination(course, word);
      showActivity('Running the beat…');
      console.log(await showBeat(ROOT, at).finally(() => showActivity('')));
    });
}

function destination(course: Course, word: string): Bookmark {
  if (word !== 'next' && word !== 'back') return { exercise: findExercise(course, word), beat: 0 };
  const { exercise, beat } = bookmarkIn(ROOT, course);
  return { exercise, beat: beat + (word === 'next' ? 1 : -1) };
}

function end(course: Course): void {
  const { exercise } = bookmarkIn(ROOT, course);
  endDemo(ROOT);
  console.log(`The demo of ${nameOf(exercise)} is over. It changed none of your files.`);
}
