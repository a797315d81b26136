import { Command } from 'commander';
import { loadCourse } from '../../course/course';
import { isAssignment, readState } from '../../course/state';
import { closing, Guard } from '../../guard/guard';
import { ROOT } from '../../shared/files';
import { print, warn } from '../../shared/print';
import { Refusal } from '../../shared/refusal';
import { lines } from '../../shared/text';
import { inSolvedCourse } from '../../specs/trial';
import { trackNamed } from '..';
import { anyOf, puzzlesForHelp } from '../puzzles';
import { openPuzzle, reportProblem } from '../reading/puzzle-file';
import { PuzzleFile } from '../reading/read';
import { solvePuzzle } from '../solve/solve-puzzle';
import { drawnOf, pageOf } from './drawn';
import { checkChoices, checkSize, Choices, chooseView, viewsHelp } from './options';
import { svgOf, terminalOf } from './pictures/picture';
import { targetOf } from './target';
import { traceOf } from './trace';

export function define(command: Command): void {
  const tracks = drawnOf(puzzlesForHelp(ROOT));
  command
    .description(`draw what the code now in src/ makes of ${anyOf(tracks)}`)
    .argument('<file>', 'the puzzle, or - for standard input')
    .option('--out <file>', 'an .svg picture, or an .html page that steps through the solution')
    .option('--view <name>', 'one of the views below')
    .addHelpText('after', viewsHelp(tracks))
    .action(draw);
  for (const [name, option] of tracks.flatMap(({ options = {} }) => Object.entries(options)))
    command.option(`--${name} ${option.argument}`, option.about, option.parse);
}

async function draw(path: string, { out, ...choices }: Choices & { out?: string }): Promise<void> {
  const target = out === undefined ? undefined : targetOf(out);
  const file = await openPuzzle(ROOT, path);
  const track = drawnOf([trackNamed(file.puzzle)]).at(0);
  if (!track) throw new Refusal(`The track "${file.puzzle}" has no pictures.`);
  const view = chooseView(track, choices, target?.isPage);
  checkSize(track, file);
  checkChoices(track, file.text, choices);
  const page = target?.isPage ? pageOf(track) : undefined;

  const course = loadCourse(ROOT);
  const wanted = { text: file.text, choices, layers: (page ?? view).layers };
  const { trace, gaps, printed } = await closing(new Guard(ROOT), (guard) =>
    traceOf(guard, course, track, wanted),
  );
  process.stderr.write(printed);
  const starved = gaps.find(({ problem }) => problem.reason === 'memory');
  if (starved) {
    process.exitCode = 1;
    return warn(
      `Nothing was drawn: working out ${starved.layer.adds} was stopped.\n${starved.problem.message}`,
    );
  }
  const refusal = gaps.find(({ problem }) => problem.kind === 'input');
  if (refusal && !(await isSound(file))) return reportProblem(ROOT, file, refusal.problem);

  if (!target) {
    const columns = process.stdout.columns || Infinity;
    return print(terminalOf(view.draw(trace, choices), trace.notes, columns));
  }
  target.write(page ? page.render(trace) : svgOf(view.draw(trace, choices), trace.notes));
  print(lines(`Wrote ${out}.`, ...trace.notes));
}

/** Wrong code may refuse a good puzzle, and then a picture is wanted most. The model answer knows. */
async function isSound(file: PuzzleFile): Promise<boolean> {
  if (!readState(ROOT)) return false;
  // With no answer to ask, the picture is drawn, and its notes give the refusal.
  if (isAssignment(ROOT)) return true;
  return inSolvedCourse(ROOT, async (folder) => !(await solvePuzzle(folder, file)).problem);
}
