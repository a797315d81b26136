import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { refuseIfStateIsLost } from '../branches/lost-state';
import { ROOT } from '../files';
import { Refusal } from '../refusal';
import { refuseIfUnmigrated } from './shared/migration';

/** Each command is a file in this folder that exports `define`. */
const COMMANDS: Record<string, readonly string[]> = {
  'Working through the course:': ['start', 'test', 'watch', 'list', 'hint', 'solution'],
  'Writing the examples yourself:': ['drive', 'hunt', 'change', 'hand-in'],
  'Getting unstuck (each takes a backup first):': ['reset', 'skip', 'catch-up', 'undo', 'update'],
  'Puzzles:': ['solve', 'generate', 'draw', 'judge'],
  'For instructors and authors:': [
    'init',
    'assignment',
    'grade',
    'book',
    'stages',
    'demo',
    'new',
    'verify',
  ],
  '': ['hook'],
};

/** These work wherever the tool is, and whatever has become of the branch that it is on. */
const ANYWHERE = ['solve', 'generate', 'draw', 'judge', 'grade', 'hook'];

/** Any other would give a false red, or act on one, while a branch waits to be migrated. */
const UNMIGRATED = ['start', 'update', 'undo', 'solve', 'generate', 'draw', 'judge', 'grade'];

const load = createRequire(__filename);

export async function main(): Promise<void> {
  // The reader of a pipe, such as `head`, may leave early.
  process.stdout.on('error', () => process.exit());
  try {
    await programFor(process.argv[2]).parseAsync();
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
    if (!(error instanceof CommanderError)) console.error(explain(error));
  }
}

/** Loads only the command that is wanted, or all of them for help and for "did you mean". */
function programFor(wanted: string): Command {
  const program = new Command('grid-kata').description(description).version(version).exitOverride();
  program.showHelpAfterError('Add --help to see how to use it.');
  program.hook('preAction', (_, command) => {
    if (!ANYWHERE.includes(command.name())) refuseIfStateIsLost(ROOT);
    if (!UNMIGRATED.includes(command.name())) refuseIfUnmigrated(ROOT);
  });
  const isKnown = Object.values(COMMANDS).flat().includes(wanted);
  for (const [group, names] of Object.entries(COMMANDS)) {
    for (const name of names.filter((name) => !isKnown || name === wanted)) {
      load(`./${name}.ts`).define(program.command(name, { hidden: !group }).helpGroup(group));
    }
  }
  return program;
}

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (process.env.KATA_DEBUG && error instanceof Error) return error.stack ?? error.message;
  const reason = error instanceof Error ? error.message : String(error);
  return `Grid Kata could not go on: ${reason}\nFor the details, set the environment variable KATA_DEBUG to 1.`;
}
