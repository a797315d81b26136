// npm run bench [PART or FILE]...   docs/performance.md explains each part.

import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { inspect } from 'node:util';
import { deletedTracks } from '../../course/shipped';
import { ROOT } from '../../shared/files';
import { readPuzzle } from '../../tracks/reading/read';
import { Refusal } from '../../shared/refusal';
import { solvePuzzle } from '../../tracks/solve/solve-puzzle';
import { problemView } from '../../specs/failure-view';
import { limits } from './limits';
import { play } from './play';
import { repeat } from './repeat';
import { scaling, speed, speedOn } from './solver';
import { markdown, Table } from './table';
import { idle, watch } from './watch';
import { print, warn } from '../../shared/print';

type Part = (root: string) => Table | Promise<Table>;

const PARTS = new Map<string, Part>(
  Object.entries({ speed, scaling, limits, watch, idle, repeat, play }),
);

async function bench(words: readonly string[]): Promise<void> {
  const [deleted] = deletedTracks(ROOT);
  if (deleted && words.some((word) => PARTS.has(word)))
    throw new Refusal(`src/${deleted.name} is gone, so only a puzzle file can be timed.`);
  const parts = words.map((word) => [word, PARTS.get(word) ?? filePart(word)] as const);
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const machine = `${cpus().length} × ${cpus().at(0)?.model.trim()}, ${memory}`;
  print(`Node ${process.versions.node} on ${process.platform}, ${machine}.\n`);
  for (const [name, part] of parts) {
    print(`## ${name}\n`);
    const table = await part(ROOT);
    print(await markdown(table));
    if (!table.rows.every(({ isMet }) => isMet)) process.exitCode = 1;
  }
}

function filePart(name: string): Part {
  const isOurScript = process.env.npm_lifecycle_event === 'bench';
  const path = resolve((isOurScript && process.env.INIT_CWD) || '.', name);
  if (!existsSync(path)) {
    throw new Refusal(
      `${name} is no file, and none of the parts: ${[...PARTS.keys()].join(', ')}.`,
    );
  }
  return async (root) => {
    const file = await readPuzzle(path, name);
    const outcome = await solvePuzzle(root, file);
    if (!outcome.problem) return speedOn(root, [{ ...file, ...outcome.value }]);
    throw new Refusal(`${name}: ${problemView(outcome.problem)}\nSo there is nothing to time.`);
  };
}

const words = process.argv.slice(2);
bench(words.length > 0 ? words : [...PARTS.keys()]).catch((error) => {
  warn(error instanceof Refusal ? error.message : inspect(error));
  process.exitCode = 2;
});
