// Marks one submission after another, by the instructor's copy of the course.

import { pastVersions, Versions } from '../../branches/update/versions';
import { findingText } from '../../course/advice';
import { Texts } from '../../branches/migration/work';
import { Course, Exercise } from '../../course/course';
import { COURSE_FILE } from '../../course/settings';
import { notRun, Result } from '../../course/verdict';
import { beatsIn } from '../../course/walkthrough';
import { unwrittenIn } from '../../learn/test-first/lead';
import { count, messageOf } from '../../shared/text';
import { SPEC_FOLDERS } from '../../specs/snapshot';
import { Assigned, assignedIn } from '../assignment/record';
import { borrowings } from './borrowing';
import { Grade, specsIn } from './grades';
import { isWithin, Shape, shapeOf } from './likeness';
import { Migrator } from './migrator';
import { Reference } from './reference';
import { recordedRoute } from './route';
import { Entrant, Submission } from './submission';
import { inPlaceOfAnswers, tryCode } from './try-code';
import { tryHunts } from './try-hunts';
import { tryOwnSpecs } from './try-own-specs';
import { isCode } from './uses';

export interface Marking {
  readonly seed: number;
  /** In place of the route that each submission was given. */
  readonly route?: readonly Exercise[];
}

const ON_MAIN = 'This is the finished course, not work on it. Name their branch: --ref my-kata';
const BY_THEIR_WORD =
  'Its route is known only from a file that they can edit. Name it with --route.';

export class Grader {
  readonly reference: Reference;
  private readonly past: Versions;
  private readonly migrator: Migrator;
  private readonly assigned: readonly Assigned[];

  constructor(
    root: string,
    private readonly course: Course,
    private readonly marking: Marking,
  ) {
    this.reference = new Reference(root, course, marking.seed);
    this.past = pastVersions(root, SPEC_FOLDERS);
    this.migrator = new Migrator(root);
    this.assigned = assignedIn(root);
  }

  async grade({ name, submission }: Entrant): Promise<Grade> {
    const found =
      typeof submission === 'string' ? submission : await this.mark(submission).catch(messageOf);
    if (typeof found !== 'string') return { name, ...found };
    const results = this.course.exercises.map(({ id }) => notRun(id));
    const nothing = { own: [], given: [], copied: [], similar: [], helped: [], hunts: [] };
    return { name, results, route: idsOf(this.marking.route ?? []), ...nothing, remarks: [found] };
  }

  close(): Promise<void> {
    return this.reference.close();
  }

  private async mark(submission: Submission): Promise<Omit<Grade, 'name'>> {
    const { course, reference, migrator } = this;
    const { route, doubt } = this.routeOf(submission);
    const { code, leftOut } = this.codeOf(submission);
    const { results, ...tried } = await reference.confined(async (trials) => {
      const marked = await tryCode(reference, trials, code, route);
      const specs = migrator.specs(this.theirs(submission.files));
      const ownSpecs = await tryOwnSpecs(trials, course, specs, (path) => this.versions(path));
      // The hunts come last, as they run on the model answers.
      const examples = new Map([...specs, ...migrator.hunts(submission.files)]);
      return { ...marked, ownSpecs, hunts: await tryHunts(trials, course, examples) };
    });
    const resultOf = (exercise: Exercise): Result => results[course.exercises.indexOf(exercise)];
    const given = this.givenTo(submission, route);
    const models = course.exercises.filter((exercise) => this.isModel(exercise, submission));
    const theirs = route.filter((exercise) => !models.includes(exercise));
    const begun = theirs.filter((exercise) => specsIn(resultOf(exercise)).passed > 0);
    const own = theirs.filter((exercise) => resultOf(exercise).status === 'passed');
    const whole = shapeOf(...codeIn(code));
    const similar = own.filter((exercise) => this.isSimilar(exercise, submission, whole));
    // First moves, and what is typed along, are the same for everyone.
    const telling = begun
      .filter(({ source }) => unwrittenIn(code.get(source) ?? '').length === 0)
      .filter((one) => similar.includes(one) || !this.isTypedAlong(one));
    return {
      ...tried,
      // Given code that stops at a starter has not been tried, and is nobody's to write.
      results: results.map((result) =>
        result.status === 'todo' && !idsOf(route).includes(result.id) ? notRun(result.id) : result,
      ),
      route: idsOf(route),
      own: idsOf(own),
      given: idsOf(given),
      copied: idsOf(models.filter((exercise) => !given.includes(exercise))),
      similar: idsOf(similar),
      written: {
        whole,
        exercises: new Map(telling.map(({ id, source }) => [id, shapeOf(code.get(source) ?? '')])),
      },
      remarks: [
        ...(submission.isMain ? [ON_MAIN] : doubt ? [doubt] : []),
        ...leftOut.map((path) => `Their code uses their ${path}, which was left out.`),
        ...theirs.flatMap((exercise) => borrowings(course, exercise, submission.code)),
        ...(await this.typeErrors(code, begun)),
      ],
    };
  }

  private routeOf({ claim, files, doubt }: Submission): {
    route: readonly Exercise[];
    doubt?: string;
  } {
    const isAssignment = this.course.exercises.some(({ starter }) => files.has(starter));
    const known =
      this.marking.route ?? (isAssignment && recordedRoute(this.course, claim, this.assigned));
    if (known) return { route: known };
    const isByTheirWord = isAssignment && !claim.isFromHistory;
    return { route: claim.route, doubt: isByTheirWord ? BY_THEIR_WORD : doubt };
  }

  /** Those that came solved. On main, that is all of them. */
  private givenTo({ files, isMain }: Submission, route: readonly Exercise[]): Exercise[] {
    return this.course.exercises.filter((exercise) => {
      const isHandedOut = files.has(files.has(COURSE_FILE) ? exercise.solution : exercise.source);
      return isMain || (isHandedOut && !route.includes(exercise));
    });
  }

  /** Outside `src/`, a file of the course is always the instructor's. */
  private codeOf({ code, leftOut }: Submission): Pick<Submission, 'code' | 'leftOut'> {
    const theirs = [...this.theirs(code)];
    const isLaid = ([path]: [string, string]): boolean =>
      path.startsWith('src/') || this.reference.read(path) === undefined;
    const changed = theirs.filter((file) => !isLaid(file)).map(([path]) => path);
    return { code: new Map(theirs.filter(isLaid)), leftOut: [...leftOut, ...changed] };
  }

  /** Less what is as the course gave it. The course's newest stands in, as after an update. */
  private theirs(files: Texts): Texts {
    const isSource = (path: string): boolean =>
      this.course.exercises.some(({ source }) => source === path);
    const isGiven = (path: string, text: string): boolean =>
      this.versions(path).includes(text.replaceAll('\r\n', '\n'));
    return new Map([...files].filter(([path, text]) => isSource(path) || !isGiven(path, text)));
  }

  private versions(path: string): string[] {
    return [...this.past(path), this.reference.read(path)].filter((text) => text !== undefined);
  }

  private async typeErrors(code: Texts, begun: readonly Exercise[]): Promise<string[]> {
    const only = [...code.keys()].filter((path) => {
      const exercise = this.course.exercises.find(({ source }) => source === path);
      return !exercise || begun.includes(exercise);
    });
    if (only.length === 0) return [];
    const errors = await this.reference.typeErrors(inPlaceOfAnswers(this.course, code), only);
    return errors
      .slice(0, 1)
      .map((first) => `${count(errors.length, 'type error')}: ${findingText(first)}`);
  }

  /** Letter for letter, as `skip` leaves it. */
  private isModel(exercise: Exercise, submission: Submission): boolean {
    const code = submission.files.get(exercise.source);
    return code !== undefined && this.answersFor(exercise, submission).includes(code);
  }

  /** A lesson that is typed along gives the answer's code, but not the comment that it opens with. */
  private isSimilar(exercise: Exercise, submission: Submission, whole: Shape): boolean {
    const hasOpening = (answer: string): boolean =>
      codeIn(this.codeOf(submission).code).some((text) => text.includes(answer.split('\n')[0]));
    return this.answersFor(exercise, submission)
      .filter((answer) => !this.isTypedAlong(exercise) || hasOpening(answer))
      .some((answer) => isWithin(shapeOf(answer), whole));
  }

  private isTypedAlong({ lesson }: Exercise): boolean {
    return beatsIn(this.reference.read(lesson) ?? '').length > 0;
  }

  private answersFor({ source, solution }: Exercise, { files }: Submission): string[] {
    return [...this.versions(source), files.get(solution)].filter((answer) => answer !== undefined);
  }
}

function codeIn(files: Texts): string[] {
  return [...files].filter(([path]) => isCode(path)).map(([, text]) => text);
}

function idsOf(exercises: readonly Exercise[]): string[] {
  return exercises.map(({ id }) => id);
}
