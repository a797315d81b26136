// A customer's request, read from its folder. docs/authoring.md gives the format.

import { posix } from 'node:path';
import MarkdownIt from 'markdown-it';
import { filesUnder, readIfThere } from '../shared/files';
import { Refusal } from '../shared/refusal';
import { Course } from './course';

export interface ChangeRequest {
  readonly name: string;
  readonly folder: string;
  readonly brief: string;
  /** Where the participant writes their own examples. */
  readonly feature: string;
}

const FOLDER = 'exercises/craft/changes';

/** Those whose tracks are in the course. */
export function changeRequests(root: string, course: Course): ChangeRequest[] {
  const leftOut = craftLeftOut(root, course);
  return filesUnder(root, FOLDER)
    .filter((path) => path.endsWith('/README.md') && posix.dirname(path) !== FOLDER)
    .map((brief) => changeRequestIn(posix.dirname(brief)))
    .filter(({ folder }) => !leftOut.includes(folder));
}

/** The folders of the craft lessons and change requests that need a track which is not in the course. */
export function craftLeftOut(root: string, { tracks }: Course): string[] {
  return filesUnder(root, 'exercises/craft')
    .filter((path) => path.endsWith('/README.md'))
    .map((page) => posix.dirname(page))
    .filter((folder) =>
      tracksOf(root, changeRequestIn(folder)).some(
        (track) => !tracks.some(({ name }) => name === track),
      ),
    );
}

export function changeRequestIn(folder: string): ChangeRequest {
  const name = posix.basename(folder);
  return {
    name,
    folder,
    brief: `${folder}/README.md`,
    feature: `features/changes/${name}.feature`,
  };
}

export function findChangeRequest(all: readonly ChangeRequest[], word: string): ChangeRequest {
  const found = all.find(({ name }) => name === word.toLowerCase().replaceAll(' ', '-'));
  if (found) return found;
  const names = all.map(({ name }) => name).join(', ');
  throw new Refusal(`There is no change request "${word}". There are: ${names || 'none'}.`);
}

export function tracksOf(root: string, { folder, brief }: ChangeRequest): string[] {
  const texts = [brief, `${folder}/solution.patch`].map((path) => readIfThere(root, path));
  return tracksNamedIn(texts.join('\n'));
}

/** By the paths into `src/` that a text has. `src/grid/` and a lesson's `src/mine/` are no tracks. */
function tracksNamedIn(text: string): string[] {
  return [
    ...new Set([...text.matchAll(/\bsrc\/(?!grid\/|mine\/)([\w-]+)\//g)].map(([, track]) => track)),
  ];
}

/** The brief as far as its first fold. */
export function noteOf(root: string, { brief }: ChangeRequest): string {
  return (readIfThere(root, brief) ?? '').split('<details>')[0];
}

/** The files that the work begins with: an empty feature, and any entry point that the brief shows. */
export function firstFiles(root: string, request: ChangeRequest): Map<string, string> {
  const stubs = new MarkdownIt().parse(noteOf(root, request), {}).flatMap(({ info, content }) => {
    const [, path] = /^ts (src(?:\/[\w-]+)+\.ts)$/.exec(info) ?? [];
    return path ? [[path, content] as const] : [];
  });
  const feature = [
    `# The customer's note is ${request.brief}`,
    '# Write one Rule and one Example, see it fail, make it pass, and go on.',
    `Feature: ${request.name}\n`,
  ];
  return new Map([[request.feature, feature.join('\n')], ...stubs]);
}

/** Where the brief's check figures are run from. Each line is where it is in the brief. */
export function figuresPath({ folder }: ChangeRequest): string {
  return `${folder}/README.feature`;
}

/** What has to be added to a project to run the customer's examples: features, and their steps. */
export function customerFiles(root: string, request: ChangeRequest): Map<string, string> {
  const [steps, more] = ['ts', 'feature'].map((type) => `${request.folder}/customer.${type}`);
  const files = new Map([[figuresPath(request), checkFigures(root, request)]]);
  for (const path of [steps, more]) {
    const text = readIfThere(root, path);
    if (text !== undefined) files.set(path, text);
  }
  if (files.has(steps)) files.set('features/the-customer.ts', `import '../${steps}';\n`);
  return files;
}

function checkFigures(root: string, { brief }: ChangeRequest): string {
  const blocks = new MarkdownIt()
    .parse(readIfThere(root, brief) ?? '', {})
    .filter(({ info }) => info === 'gherkin');
  if (blocks.length === 0) throw new Refusal(`${brief} has no check figures`);
  return blocks.reduce((text, { map, content }) => {
    const gap = (map?.[0] ?? 0) + 2 - text.split('\n').length;
    return text + '\n'.repeat(gap) + content;
  }, 'Feature: Check figures');
}
