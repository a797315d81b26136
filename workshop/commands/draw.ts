import { Command } from 'commander';
import { Course, loadCourse } from '../course/course';
import { modelAnswer, readState } from '../course/state';
import { ROOT } from '../files';
import { PuzzleFile } from '../tracks/read';
import { withSandbox } from '../specs/sandbox';
import { Sketcher } from '../tracks/sketcher';
import { solvePuzzle } from '../tracks/solve-puzzle';
import { PAGES } from '../views/pages/pages';
import { svgOf, terminalOf } from '../views/pictures/picture';
import { stripControls, lines } from '../views/terminal/text';
import { checkChoices, chooseView, Options, viewsHelp, zoomChoices } from './draw/options';
import { targetOf } from './draw/target';
import { wholeNumber } from './shared/arguments';
import { openPuzzle, reportProblem } from './shared/puzzle-file';

export function define(command: Command): void {
  command
    .description('draw what the code now in src/ makes of a maze or a jigsaw')
    .argument('<file>', 'the puzzle, or - for standard input')
    .option('--out <file>', 'an .svg picture, or an .html page that steps through the solution')
    .option('--view <name>', 'one of the views below')
    .option('--zoom [x,y[,cells]]', 'a close-up of a maze (default: round the start)', zoomChoices)
    .option('--tile <id>', 'the tile to show in all orientations (default: the first)', wholeNumber)
    .addHelpText('after', viewsHelp())
    .action(draw);
}

async function draw(path: string, options: Options): Promise<void> {
  const target = options.out === undefined ? undefined : targetOf(options.out);
  const file = await openPuzzle(path);
  const view = chooseView(file.puzzle, options, target?.isPage);
  const choices = checkChoices(file, options);
  const page = target?.isPage ? PAGES[file.puzzle] : undefined;

  const course = loadCourse(ROOT);
  const sketcher = new Sketcher(ROOT, course, (printed) =>
    process.stderr.write(stripControls(printed)),
  );
  const { sketch, gaps } = await sketcher
    .sketch({ text: file.text, tile: options.tile }, (page ?? view).layers)
    .finally(() => sketcher.close());
  const refusal = gaps.find(({ problem }) => problem.kind === 'input');
  if (refusal && !(await isSound(file, course))) return reportProblem(file, refusal.problem);

  if (!target) {
    const columns = process.stdout.columns || Infinity;
    return console.log(terminalOf(view.draw(sketch, choices), sketch.notes, columns));
  }
  target.write(page ? page.render(sketch) : svgOf(view.draw(sketch, choices), sketch.notes));
  console.log(stripControls(lines(`Wrote ${options.out}.`, ...sketch.notes)));
}

/** Wrong code may refuse a good puzzle, and then a picture is wanted most. The model answer knows. */
async function isSound(file: PuzzleFile, { exercises }: Course): Promise<boolean> {
  if (!readState(ROOT)) return false;
  return withSandbox(ROOT, async (sandbox) => {
    for (const exercise of exercises) sandbox.write(exercise.source, modelAnswer(ROOT, exercise));
    return !(await solvePuzzle(sandbox.root, file)).problem;
  });
}
