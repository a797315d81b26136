// Their work as a zip, with each file at its path in a clone.

import { strFromU8, strToU8, Unzipped, unzipSync, zipSync } from 'fflate';
import { Refusal } from '../../../shared/refusal';
import { course, editablesOf, textAt } from './project';
import { read, Texts } from './work';

const PATHS = course.exercises.flatMap(editablesOf);

export function download(): void {
  const written = PATHS.filter((path) => read(path) !== null);
  if (written.length === 0) throw new Refusal('You have not written anything yet.');
  const zip = zipSync(Object.fromEntries(written.map((path) => [path, strToU8(textAt(path))])));
  const href = URL.createObjectURL(new Blob([new Uint8Array(zip)], { type: 'application/zip' }));
  Object.assign(document.createElement('a'), { href, download: 'my-kata.zip' }).click();
}

export async function textsIn(zip: File): Promise<Texts> {
  const entries = Object.entries(unzipped(zip.name, await zip.arrayBuffer()));
  if (entries.length === 0)
    throw new Refusal(`${zip.name} has no file of an exercise. Nothing has changed.`);
  return Object.fromEntries(
    entries.map(([name, content]) => [pathOf(name), strFromU8(content).replaceAll('\r\n', '\n')]),
  );
}

function unzipped(zip: string, bytes: ArrayBuffer): Unzipped {
  try {
    return unzipSync(new Uint8Array(bytes), { filter: ({ name }) => pathOf(name) !== undefined });
  } catch {
    throw new Refusal(`${zip} is no zip, or is damaged. Nothing has changed.`);
  }
}

/** It may have been unpacked and packed again, with a folder round it. */
function pathOf(name: string): string | undefined {
  return PATHS.find((path) => `/${name.replaceAll('\\', '/')}`.endsWith(`/${path}`));
}
