import { Command } from 'commander';
import { openWorkBranch } from '../../branches/git/repository';
import { routeIn } from '../../branches/work/route';
import { loadCourse } from '../../course/course';
import { findRoute } from '../../course/names';
import { ROOT } from '../../shared/files';
import { rescueView, reset } from './rescue';
import { print } from '../../shared/print';

export function define(command: Command): void {
  command
    .description('bring back the starters of some exercises, and put your examples for them aside')
    .argument('<exercises...>', 'such as 3, or 15 16 17; a track or a named route; or all of yours')
    .action(async (words: string[]) => {
      const course = loadCourse(ROOT);
      // The comma makes 3 mean that exercise alone, and not everything from it on.
      const named = words.join() === 'all' ? undefined : findRoute(course, [...words, ',']);
      const git = await openWorkBranch(ROOT, 'reset');
      print(rescueView(await reset(git, ...(named ?? routeIn(ROOT, course)))));
    });
}
