// What goes into the book, and under which names. The book is one flat folder.

import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { craftLeftOut } from '../course/change-request';
import { acceptanceFeature, Course, Exercise, loadCourse } from '../course/course';
import { sectionsOf } from '../course/lesson';
import { filesUnder } from '../shared/files';
import { Markup, markup } from '../tracks/draw/pictures/markup';
import { renderMarkdown } from './markdown';

const DATA_FILE = /^features\/([^/]+)\/[^/]+\.txt$/;
const FURTHER = /^exercises\/(README|craft\/(.+\/)?README)\.md$/;
const PAGE = /^(exercises|docs)\/.*\.md$/;
const IMAGE = /^(exercises|docs)\/.*\.(svg|png|jpe?g|gif)$/;
const ANSWER = /\/(solutions?|answers?|alternatives|walkthrough)[./]/;

/** `exercises/craft/hunt/README.md` is `craft-hunt.html`. */
export function nameOf(path: string): string {
  return path
    .replace(/^exercises\/(?!README)|\/README(?=\.md$)/g, '')
    .replace(/\.(md|feature|txt)$/, '.html')
    .replace(/[^\w.]+/g, '-');
}

/** Every file under exercises/, docs/ and features/, but for those of a track that is left out. */
export function shelfIn(root: string): Shelf {
  const course = loadCourse(root);
  const leftOut = craftLeftOut(root, course);
  const paths = ['exercises', 'docs', 'features']
    .flatMap((top) => filesUnder(root, top))
    .filter((path) => !leftOut.some((folder) => path.startsWith(posix.join(folder, '/'))));
  return new Shelf(course, paths, (path) => readFileSync(join(root, path)));
}

/** Renders pages, and takes note of the other pages and the images that they lead to. */
export class Shelf {
  /** Pages that are no exercise's. The set grows while it is read. */
  readonly further: Set<string>;
  readonly images = new Set<string>();
  private readonly fixed = new Map([['README.md', 'index.html']]);

  constructor(
    readonly course: Course,
    readonly paths: readonly string[],
    readonly read: (path: string) => Buffer,
  ) {
    this.further = new Set(paths.filter((path) => FURTHER.test(path)));
    for (const { name } of course.tracks)
      for (const path of [acceptanceFeature(name), ...this.dataOf(name)])
        if (paths.includes(path)) this.fixed.set(path, nameOf(path));
    for (const { lesson, hints, feature } of course.exercises) {
      const page = nameOf(lesson);
      this.fixed.set(lesson, page).set(hints, `${page}#hints`).set(feature, `${page}#feature`);
    }
  }

  /** Empty if there is no such file. */
  text(path: string): string {
    return this.paths.includes(path) ? this.read(path).toString() : '';
  }

  /** The text files that a track's steps read. */
  dataOf(track: string): string[] {
    return this.paths.filter((path) => DATA_FILE.exec(path)?.[1] === track);
  }

  /** With its hints, folded. */
  lesson({ lesson, hints, number, title }: Exercise): Markup {
    const folds = sectionsOf(this.text(hints)).map(
      ({ heading, text }) =>
        markup`<details><summary>${heading}</summary>${this.render(hints, text)}</details>\n`,
    );
    const body = this.render(lesson, this.text(lesson) || `# ${number} ${title}`);
    return markup`${body}<section id="hints">${folds.length > 0 && markup`<h2>Hints</h2>`}${folds}</section>`;
  }

  render(path: string, source = this.text(path)): Markup {
    return renderMarkdown(source, (target, kind) => {
      if (kind === 'code') return DATA_FILE.test(target) ? this.fixed.get(target) : undefined;
      return kind === 'image' ? this.image(pathOf(target, path)) : this.link(target, path);
    });
  }

  image(path: string): string | undefined {
    if (!IMAGE.test(path) || !this.paths.includes(path)) return undefined;
    this.images.add(path);
    return nameOf(path);
  }

  private link(target: string, from: string): string | undefined {
    if (/^(https?:|mailto:|#)/.test(target)) return target;
    const named = pathOf(target, from);
    const path = this.paths.find((path) => path === posix.join(named, 'README.md')) ?? named;
    // The manual leads on to pages for authors, so only the lessons bring pages in.
    const isWanted = from.startsWith('exercises/') && PAGE.test(path) && !ANSWER.test(path);
    if (isWanted && !this.fixed.has(path) && this.paths.includes(path)) this.further.add(path);
    const page = this.fixed.get(path) ?? (this.further.has(path) ? nameOf(path) : undefined);
    const fragment = /#.*/.exec(target)?.[0] ?? '';
    return page ? page + (/#|^index/.test(page) ? '' : fragment) : this.image(path);
  }
}

function pathOf(target: string, from: string): string {
  return posix.join(posix.dirname(from), unescape(target.replace(/[?#].*/, '')));
}
