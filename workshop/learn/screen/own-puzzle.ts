import { Answers, Problem } from '../../course/verdict';
import { MARKS, problemView } from '../../specs/failure-view';
import { indent, lines } from '../../shared/text';

export interface OwnPuzzleResult {
  readonly path: string;
  readonly right: Answers;
  readonly yours: Answers | Problem;
}

export function ownPuzzleView({ path, right, yours }: OwnPuzzleResult): string {
  const heading = `Your own full-size puzzle is ${path}.`;
  if ('message' in yours)
    return lines(
      `${MARKS.failed} ${heading}`,
      '  Your code gives no answer:',
      indent(problemView(yours), 4),
    );
  const wrong = (['part1', 'part2'] as const).filter((part) => yours[part] !== right[part]);
  const judgement = wrong
    .map((part) => `Part ${part.at(-1)} is wrong: it should be ${right[part]}.`)
    .join(' ');
  return lines(
    `${MARKS[judgement ? 'failed' : 'passed']} ${heading}`,
    `  Your code answers ${yours.part1} and ${yours.part2}. ${judgement || 'Both are right.'}`,
  );
}
