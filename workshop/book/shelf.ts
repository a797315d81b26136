// What goes into the book, and under which names. The book is one flat folder.

import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { acceptanceFeature, Course } from '../course/course';
import { Markup } from '../tracks/draw/pictures/markup';
import { renderMarkdown } from './markdown';

export interface Sources {
  readonly course: Course;
  /** Every file under exercises/, docs/ and features/, but for those of a track that is left out. */
  readonly paths: readonly string[];
  read(path: string): Buffer;
}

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

/** Renders pages, and takes note of the other pages and the images that they lead to. */
export class Shelf {
  /** Pages that are no exercise's. The set grows while it is read. */
  readonly further: Set<string>;
  readonly dataFiles: readonly string[];
  readonly images = new Set<string>();
  private readonly fixed = new Map<string, string>([['README.md', 'index.html']]);

  constructor(private readonly sources: Sources) {
    const { course, paths } = sources;
    this.further = new Set(paths.filter((path) => FURTHER.test(path)));
    this.dataFiles = paths.filter((path) =>
      course.tracks.some(({ name }) => name === DATA_FILE.exec(path)?.[1]),
    );
    for (const path of this.dataFiles) this.fixed.set(path, nameOf(path));
    for (const { lesson, hints, feature } of course.exercises) {
      const page = nameOf(lesson);
      this.fixed.set(lesson, page).set(hints, `${page}#hints`).set(feature, `${page}#feature`);
    }
    for (const goal of course.tracks.map(({ name }) => acceptanceFeature(name)))
      if (paths.includes(goal)) this.fixed.set(goal, nameOf(goal));
  }

  text(path: string): string | undefined {
    return this.sources.paths.includes(path) ? this.sources.read(path).toString() : undefined;
  }

  render(path: string, source = this.text(path) ?? ''): Markup {
    return renderMarkdown(source, (target, kind) => {
      if (kind === 'code') return this.dataFiles.includes(target) ? nameOf(target) : undefined;
      return kind === 'image' ? this.image(pathOf(target, path)) : this.link(target, path);
    });
  }

  image(path: string): string | undefined {
    if (!IMAGE.test(path) || !this.sources.paths.includes(path)) return undefined;
    this.images.add(path);
    return nameOf(path);
  }

  private link(target: string, from: string): string | undefined {
    if (/^(https?:|mailto:|#)/.test(target)) return target;
    const named = pathOf(target, from);
    const path =
      this.sources.paths.find((path) => path === posix.join(named, 'README.md')) ?? named;
    // The manual leads on to pages for authors, so only the lessons bring pages in.
    const isWanted = from.startsWith('exercises/') && PAGE.test(path) && !ANSWER.test(path);
    if (isWanted && !this.fixed.has(path) && this.sources.paths.includes(path))
      this.further.add(path);
    const page = this.fixed.get(path) ?? (this.further.has(path) ? nameOf(path) : undefined);
    const fragment = /#.*/.exec(target)?.[0] ?? '';
    return page ? page + (/#|^index/.test(page) ? '' : fragment) : this.image(path);
  }
}

function pathOf(target: string, from: string): string {
  return posix.join(posix.dirname(from), unescape(target.replace(/[?#].*/, '')));
}
