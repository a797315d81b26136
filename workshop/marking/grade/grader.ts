// Marks one submission after another, by the instructor's copy of the course.

import { join } from 'node:path';
import { Submission, Texts } from './submission';
import { pastVersions, Versions } from '../../branches/update/versions';
import { Course, Exercise } from '../../course/course';
import { Grade } from './grades';
import { modelAnswer } from '../../course/state';
import { notRun } from '../../course/verdict';
import { beatsIn } from '../../course/walkthrough';
import { readIfThere } from '../../shared/files';
import { SPEC_FOLDERS } from '../../specs/snapshot';
import { isDisguised } from './likeness';
import { Migrator } from './migrator';
import { tryHunts } from './try-hunts';
import { tryCode, tryOwnSpecs } from './try-code';

export interface Marking {
  readonly seed: number;
  /** In place of the route that each submission says it has. */
  readonly route?: readonly Exercise[];
}

const ON_MAIN = 'This is the finished course, not work on it. Name their branch: --ref my-kata';

export class Grader {
  private readonly past: Versions;
  private readonly migrator: Migrator;
  private readonly answers: ReadonlyMap<Exercise, readonly string[]>;

  constructor(
    private readonly root: string,
    private readonly course: Course,
    private readonly marking: Marking,
  ) {
    this.past = pastVersions(root, SPEC_FOLDERS);
    this.migrator = new Migrator(root);
    this.answers = new Map(
      course.exercises.map((exercise) => [
        exercise,
        [modelAnswer(root, exercise), ...this.past(exercise.source)],
      ]),
    );
  }

  async grade(name: string, submission: Submission): Promise<Grade> {
    const { root, course, marking } = this;
    const { given } = submission;
    const [code, files] = [submission.code, submission.files].map((texts) => this.theirs(texts));
    const route = marking.route ?? submission.route;
    const results = await tryCode(root, course, code, marking.seed);
    const green = course.exercises.filter((_, index) => results[index].status === 'passed');
    const models = course.exercises.filter((exercise) => this.isModel(exercise, submission));
    const own = route.filter((exercise) => green.includes(exercise) && !models.includes(exercise));
    return {
      name,
      // Given code that stops at a starter has not been tried, and is nobody's to write.
      results: results.map((result) =>
        result.status === 'todo' && !idsOf(route).includes(result.id) ? notRun(result.id) : result,
      ),
      route: idsOf(route),
      own: idsOf(own),
      given: idsOf(given),
      copied: idsOf(models.filter((exercise) => !given.includes(exercise))),
      similar: idsOf(own.filter((exercise) => this.isSimilar(exercise, submission))),
      hunts: await tryHunts(root, course, this.migrator.hunts(submission.files)),
      ownSpecs: await tryOwnSpecs(
        root,
        course,
        this.migrator.specs(files),
        (path) => this.versions(path),
        marking.seed,
      ),
      remark: submission.isMain ? ON_MAIN : submission.doubt,
    };
  }

  /** For what could not be read or run. */
  ungraded(name: string, remark: string): Grade {
    const results = this.course.exercises.map(({ id }) => notRun(id));
    const route = idsOf(this.marking.route ?? []);
    return { name, results, route, own: [], given: [], copied: [], similar: [], hunts: [], remark };
  }

  /** Less what is as the course gave it. The course's newest stands in, as after an update. */
  private theirs(files: Texts): Texts {
    const isSource = (path: string): boolean =>
      this.course.exercises.some(({ source }) => source === path);
    return new Map(
      [...files].filter(([path, text]) => isSource(path) || !this.versions(path).includes(text)),
    );
  }

  private versions(path: string): string[] {
    return [...this.past(path), this.read(path)].filter((text) => text !== undefined);
  }

  /** Letter for letter, as `skip` leaves it. */
  private isModel(exercise: Exercise, submission: Submission): boolean {
    const code = submission.files.get(exercise.source);
    return code !== undefined && this.answersFor(exercise, submission).includes(code);
  }

  private isSimilar(exercise: Exercise, submission: Submission): boolean {
    const isTypedAlong = beatsIn(this.read(exercise.lesson) ?? '').length > 0;
    const code = submission.files.get(exercise.source) ?? '';
    const answers = this.answersFor(exercise, submission);
    return !isTypedAlong && answers.some((answer) => isDisguised(code, answer));
  }

  private answersFor(exercise: Exercise, { files }: Submission): string[] {
    const answers = [...(this.answers.get(exercise) ?? []), files.get(exercise.solution)];
    return answers.filter((answer) => answer !== undefined);
  }

  private read(path: string): string | undefined {
    return readIfThere(join(this.root, path));
  }
}

function idsOf(exercises: readonly Exercise[]): string[] {
  return exercises.map(({ id }) => id);
}
