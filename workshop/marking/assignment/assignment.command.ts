import { Command } from 'commander';
import { LaidOut, layOutAssignment } from './lay-out';
import { courseAt, currentEdition, Edition } from '../../branches/update/edition';
import { Git } from '../../branches/git/git';
import { commitHandout, earlierHandout, Handout } from './handout';
import { neededBy } from './needs';
import { recordAssigned } from './record';
import { treeOfFolder, unpackCourse } from '../../branches/stages/new-class';
import { newRepository, openRepository } from '../../branches/git/repository';
import { changedFiles } from '../../branches/work/switching';
import { entriesAt } from '../../branches/git/trees';
import { Course, Exercise } from '../../course/course';
import { findRoute } from '../../course/names';
import { isAssignment, readState } from '../../course/state';
import { ROOT } from '../../shared/files';
import { Refusal } from '../../shared/refusal';
import { count, indent, kata, lines, paragraphs, wrap } from '../../shared/text';
import { userPath } from '../../shared/arguments';
import { fillOrNothing } from '../../shared/new-folder';
import { writing } from '../../shared/writing';
import { print, showActivity } from '../../shared/print';

export function define(command: Command): void {
  command
    .description(
      'make a repository to hand out, with no answers; run it again for a mend, or the next route',
    )
    .argument('<dir>', 'a new or empty folder, or an assignment that this command made')
    .argument('[route...]', 'as for start (default: the whole course, or the route that it has)')
    .action(async (dir: string, words: string[]) => {
      showActivity('Taking out the answers…');
      print(await assignment(dir, words));
    });
}

async function assignment(dir: string, words: readonly string[]): Promise<string> {
  const source = await openRepository(ROOT);
  const edition = currentEdition(source);
  const folder = userPath(dir);
  const git = new Git(folder);
  const earlier = writing(dir, () => isAssignment(folder)) ? earlierHandout(git) : undefined;
  const route = routeFor(source, edition, words, earlier);

  const files = await unpackCourse(ROOT);
  const paths = [...entriesAt(source, edition.tree).keys()];
  const { exercises: all } = edition.course;
  const solved = among(all, [...(earlier?.given ?? []), ...(await neededBy(files, route))]);
  const past = among(all, earlier?.exercises ?? []).filter(
    (one) => ![...route, ...solved].includes(one),
  );
  const laidOut = await layOutAssignment(files, paths, edition, { route, solved, earlier: past });
  const commit = (): boolean =>
    commitHandout(git, treeOfFolder(git, files), edition.commit, earlier);
  const isNew = earlier
    ? commit()
    : await fillOrNothing(dir, async () => {
        newRepository(git);
        return commit();
      });

  recordAssigned(ROOT, { course: edition.commit, route: route.map(({ id }) => id) });

  const givenAway = among(solved, earlier?.exercises ?? []).filter(
    (one) => !isAmong(one, earlier?.given ?? []),
  );
  const exercises = wrap(
    lines(
      `${count(route.length, 'exercise')}: ${idsOf(route)}.`,
      solved.length > 0 && `Handed out solved, as they are needed: ${idsOf(solved)}.`,
      givenAway.length > 0 &&
        `Of those, ${idsOf(givenAway)} had been homework. Push this only once that is handed in.`,
    ),
  );
  return paragraphs(
    !earlier && `The assignment is in ${folder}, on main. Push it to where students can copy it.`,
    earlier && isNew && `${folder} has a new commit. Push it; students then run: ${kata('update')}`,
    earlier && !isNew && `${folder} is up to date with the course.`,
    exercises,
    cautions(laidOut),
    !readState(ROOT) &&
      changedFiles(source, 'normal', ['src', 'features', 'test', 'exercises']).length > 0 &&
      'The course has uncommitted changes. They are not in it: commit them, and run this again.',
    `To mark it: ${kata(`-- grade FOLDER… --route ${routeWord(edition.course, route)}`)}`,
  );
}

/** An answer that has been handed out stays in the history, so it can never be asked for. */
function routeFor(
  source: Git,
  { course }: Edition,
  words: readonly string[],
  earlier?: Handout,
): Exercise[] {
  if (!earlier) return findRoute(course, words);
  const then = earlier.course && source.commitOf(earlier.course);
  const old = among(course.exercises, (then ? courseAt(source, then) : course).exercises);
  const route =
    words.length > 0
      ? findRoute(course, words)
      : course.exercises.filter((one) => isAmong(one, earlier.route) || !old.includes(one));
  const known = among(route, earlier.given);
  if (known.length === 0) return route;
  throw new Refusal(
    `That assignment has the answers to ${idsOf(known)} in its history. For this route, name a new folder.`,
  );
}

/** By their files, so that an exercise is still the same one after the course is renumbered. */
function isAmong({ source }: Exercise, others: readonly Exercise[]): boolean {
  return others.some((other) => other.source === source);
}

function among(exercises: readonly Exercise[], others: readonly Exercise[]): Exercise[] {
  return exercises.filter((one) => isAmong(one, others));
}

function cautions({ typedAlong, quotes }: LaidOut): string {
  const quoted = quotes.map(
    ({ path, exercise, expressions: [first] }) =>
      `${path} (${exercise.id}): ${first.split('\n')[0]}`,
  );
  return lines(
    typedAlong.length > 0 &&
      `The lesson of ${idsOf(typedAlong)} is typed along, so it shows its answer.`,
    quoted.length > 0 && 'These files are handed out, and share an expression with an answer:',
    indent(quoted.join('\n'), 2),
  );
}

/** A number alone stands for everything from that exercise on. */
function routeWord(course: Course, route: readonly Exercise[]): string {
  const numbers = route.map(({ number }) => number);
  const isToTheEnd = findRoute(course, [numbers[0]]).length === route.length;
  return isToTheEnd ? numbers[0] : numbers.join(',') + (route.length === 1 ? ',' : '');
}

function idsOf(exercises: readonly Exercise[]): string {
  return exercises.map(({ id }) => id).join(', ');
}
