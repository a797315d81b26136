import { join } from 'node:path';
import { Command } from 'commander';
import { ROOT } from '../shared/files';
import { print, warn } from '../shared/print';
import { count } from '../shared/text';
import { bookOf, HOME } from './book';
import { findingsIn } from './findings';
import { BookFolder } from './folder';
import { ensurePackages } from './play/packages';
import { PLAY, playFiles } from './play/play';
import { shelfIn } from './shelf';

export function define(command: Command): void {
  command
    .description('build a static site of the lessons and features, with the results of this branch')
    .requiredOption('--out <dir>', 'a new or empty folder, or one that holds an earlier book')
    .action(build);
}

async function build({ out }: { out: string }): Promise<void> {
  const folder = new BookFolder(out);
  const shelf = shelfIn(ROOT);
  const hasPlay = canPlay();
  const [findings, play] = await Promise.all([
    findingsIn(ROOT, shelf),
    hasPlay ? playFiles(ROOT, shelf) : [],
  ]);
  folder.write(new Map([...bookOf(shelf, findings, hasPlay), ...play]));

  const outcomes = [...findings.results.values()].flatMap((byLine) => [...byLine.values()]);
  const passed = outcomes.filter((outcome) => outcome === 'passed').length;
  print(`Cucumber ran ${count(outcomes.length, 'scenario')}, and ${passed} passed.`);
  print(`Wrote the book. Open ${join(out, HOME.href)}`);
}

function canPlay(): boolean {
  try {
    ensurePackages();
    return true;
  } catch {
    warn(
      `The book will lack ${PLAY}, because its packages could not be installed.\nTo see why: npm ci --prefix workshop/book/play`,
    );
    return false;
  }
}
