// What `start` says of the branch that it has reached, and of what did not come along.

import { AddedRoute } from '../../branches/work/add-route';
import { commandsToPutBack, EditedAnswers } from '../../branches/work/edited-answers';
import { LeftBehind } from '../../branches/work/left-behind';
import { Arrival } from '../../branches/work/work-branch';
import { Exercise } from '../../course/course';
import { backupNotice } from '../rescue/rescue';
import { clip, count, indent, lines, paragraphs, wrap } from '../../shared/text';

export function greetingFor({ branch, resumed, isAssignment }: Arrival): string {
  if (isAssignment) return `This is an assignment. Commit your work on this branch, ${branch}.`;
  return resumed
    ? `Welcome back. You are on your branch, ${branch}.`
    : `You are on a branch of your own, ${branch}. Commit here as you go.`;
}

export function addedView({ route, needed, later, backup, isFresh }: AddedRoute): string {
  const list = (words: string, exercises: readonly Exercise[]): string | false =>
    exercises.length > 0 && wrap(`${words}: ${exercises.map(({ number }) => number).join(', ')}`);
  if (isFresh)
    return lines(list('You had not begun an exercise, so your route is now just', route));
  return lines(
    list('Added to your work', route),
    list('Unfinished and needed for that, so now the model answer', needed),
    list('Unfinished, and left as they are for afterwards', later),
    needed.length > 0 && backupNotice(backup),
  );
}

/** `savedLate` are the model answers that a folder from a ZIP may have had edited. */
export function warningsFor(arrival: Arrival, savedLate: readonly string[]): string {
  const { left, edited, carried = [] } = arrival;
  return paragraphs(
    left && leftBehindView(left),
    edited && editedView(edited, arrival),
    savedLate.length > 0 &&
      lines(
        'These were saved later than the rest of the course, and are now its model answers:',
        listed(savedLate),
        'Was that your own attempt? Then unpack the ZIP again, and run "npm start" there first.',
      ),
    carried.length > 0 &&
      lines(
        'These uncommitted changes came along, and are in no starter or model answer:',
        listed(carried),
        'If they are meant for the course itself, go back with "git switch -" and commit them there.',
      ),
  );
}

export function leftBehindView({ branch, isNew, commits }: LeftBehind): string {
  const [them, are] = commits.length === 1 ? ['it', 'is'] : ['them', 'are'];
  const what = `${count(commits.length, 'commit')} did not come along`;
  return lines(
    isNew
      ? `${what}. No branch had ${them}, so the new branch ${branch} keeps ${them}.`
      : `${what}, and ${are} still on the branch ${branch}.`,
    `To bring ${them} here: git cherry-pick ${commits.join(' ')}`,
  );
}

function editedView(edited: EditedAnswers, arrival: Arrival): string {
  const commands = [
    ...commandsToPutBack(edited),
    !arrival.resumed && `git branch -m ${arrival.branch} old-kata`,
    'npm start',
  ];
  return lines(
    'What was committed here on the finished course has changed the model answer in:',
    listed(edited.paths),
    `${arrival.resumed ? 'The finished course now has' : '"skip" and "solution" now give'} that version, which is right if you are the author.`,
    'Was it your own attempt? This keeps it on a branch, and puts the model answer back:',
    indent(lines(...commands), 2),
  );
}

function listed(paths: readonly string[]): string {
  return indent(clip(paths.join('\n'), 3), 2);
}
