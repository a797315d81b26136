// Their work as a zip, with each file at its path in a clone.

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { Refusal } from '../../../shared/refusal';
import { course, editablesOf } from './project';
import { Store, Texts } from './store';

const PATHS = course.exercises.flatMap(editablesOf);

export function download(store: Store): void {
  const files = PATHS.flatMap((path) => {
    const text = store.read(path);
    return text === undefined ? [] : [[path, strToU8(text)]];
  });
  if (files.length === 0) throw new Refusal('You have not written anything yet.');
  const zip = new Blob([new Uint8Array(zipSync(Object.fromEntries(files)))], {
    type: 'application/zip',
  });
  Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(zip),
    download: 'my-kata.zip',
  }).click();
}

/** It may have been unpacked and packed again, with a folder round it. */
export async function textsIn(zip: File): Promise<Texts> {
  const pathOf = (name: string): string | undefined =>
    PATHS.find((path) => `/${name.replaceAll('\\', '/')}`.endsWith(`/${path}`));
  const bytes = new Uint8Array(await zip.arrayBuffer());
  let entries;
  try {
    entries = Object.entries(
      unzipSync(bytes, { filter: ({ name }) => pathOf(name) !== undefined }),
    );
  } catch {
    throw new Refusal(`${zip.name} is no zip, or is damaged. Nothing has changed.`);
  }
  if (entries.length === 0)
    throw new Refusal(`${zip.name} has no file of an exercise. Nothing has changed.`);
  return Object.fromEntries(
    entries.map(([name, content]) => [pathOf(name), strFromU8(content).replaceAll('\r\n', '\n')]),
  );
}
