import { routeIn } from '../../branches/work/route';
import { Finding } from '../../course/advice';
import { modelAnswer, readState } from '../../course/state';
import { Verdict } from '../../course/verdict';
import { readIfThere } from '../../shared/files';
import { paragraphs } from '../../shared/text';
import { craftOf } from '../change/craft';
import { craftView } from '../change/view';
import { exerciseList, progressBars } from '../screen/progress';
import { Workspace } from '../workspace';
export async function listView(
  workspace: Workspace,
  verdict: Verdict,
  typeErrors: readonly Finding[],
): Promise<string> {
  const { root, course } = workspace;
  const route = readState(root) ? routeIn(root, course) : course.exercises;
  const ready = course.exercises.filter(
    (one) => !route.includes(one) && readIfThere(root, one.source) === modelAnswer(root, one),
  );
  return paragraphs(
    progressBars(course, verdict),
    exerciseList(course, verdict, ready, typeErrors),
    craftView(await craftOf(workspace)),
  );
}
