import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { description, version } from '../package.json';
import { refuseIfStateIsLost } from './branches/work/lost-state';
import { ROOT } from './shared/files';
import { Refusal } from './shared/refusal';
import { refuseIfUnmigrated } from './branches/migration/pending';
import { showActivity, warn } from './shared/print';
import { messageOf } from './shared/text';

/** Each command is a file, `FOLDER/NAME.command.ts`, that exports `define`. */
const COMMANDS: Record<string, Record<string, readonly string[]>> = {
  'Working through the course:': {
    'learn/start': ['start'],
    'learn/test': ['test', 'list'],
    'learn/watch': ['watch'],
  },
  'Writing the examples yourself:': {
    'learn/test-first': ['drive', 'hunt'],
    'learn/change': ['change', 'hand-in'],
  },
  'Getting unstuck (whatever changes a file takes a backup first):': {
    'learn/rescue': ['hint', 'solution', 'reset', 'skip', 'catch-up', 'undo'],
    'branches/update': ['update'],
  },
  'Puzzles:': {
    'tracks/solve': ['solve'],
    'tracks/generate': ['generate'],
    'tracks/draw': ['draw'],
    'marking/judge': ['judge'],
  },
  'For instructors and authors:': {
    'branches/stages': ['init', 'stages'],
    'learn/demo': ['demo'],
    'marking/assignment': ['assignment'],
    'marking/grade': ['grade'],
    book: ['book'],
    'authoring/new': ['new'],
    'authoring/verify': ['verify'],
  },
  '': { 'learn/test': ['hook'] },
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
    if (!(error instanceof CommanderError)) warn(explain(error));
  }
  showActivity('');
}

/** Loads only the command that is wanted, or all of them for help and for "did you mean". */
function programFor(wanted: string): Command {
  const program = new Command('grid-kata').description(description).version(version).exitOverride();
  program.showHelpAfterError('Add --help to see how to use it.');
  program.hook('preAction', (_, command) => {
    if (!ANYWHERE.includes(command.name())) refuseIfStateIsLost(ROOT);
    if (!UNMIGRATED.includes(command.name())) refuseIfUnmigrated(ROOT);
  });
  const all = Object.entries(COMMANDS).flatMap(([group, folders]) =>
    Object.entries(folders).flatMap(([folder, names]) =>
      names.map((name) => ({ group, folder, name })),
    ),
  );
  const known = all.find(({ name }) => name === wanted);
  for (const { group, folder, name } of known ? [known] : all) {
    const command = program.command(name, { hidden: !group }).helpGroup(group);
    load(`./${folder}/${name}.command.ts`).define(command);
  }
  return program;
}

function explain(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (process.env.KATA_DEBUG && error instanceof Error) return error.stack ?? error.message;
  return `Grid Kata could not go on: ${messageOf(error)}\nFor the details, set the environment variable KATA_DEBUG to 1.`;
}
