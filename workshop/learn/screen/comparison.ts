import { diffLines } from 'diff';
import { Exercise } from '../../course/course';
import { indent, lines, paint, paragraphs, stripControls } from '../../shared/text';

const HEADER = /^(?:\s*\/\/.*\n)+(?=\s*\n|import\b)/;
const IMPORT = /^import\b[^'"]*['"][^'"\n]+['"];?[ \t]*\n/gm;

/** The model answer's code, as a diff against the participant's. Its idea and imports come last. */
export function comparison({ source }: Exercise, yours: string, answer: string): string {
  const [own, model] = [yours, answer].map(partsOf);
  const isSame = own.code === model.code;
  return paragraphs(
    isSame
      ? `${source} ${yours === answer ? 'is' : 'has the code of'} the model answer:`
      : `${source}    ${paint.red('- yours')}    ${paint.green('+ the model answer')}`,
    diffView(own.code, model.code),
    model.opening && lines(paint.bold('The model answer opens with:'), indent(model.opening, 2)),
  );
}

/** Every line of both, marked with - or + if only one has it. */
export function diffView(before: string, after: string): string {
  const changes = diffLines(stripControls(before), stripControls(after));
  const rows = changes.flatMap(({ added, removed, value }) =>
    value
      .replace(/\n$/, '')
      .split('\n')
      .map((line) =>
        added ? paint.green(`+ ${line}`) : removed ? paint.red(`- ${line}`) : `  ${line}`,
      ),
  );
  return rows.join('\n');
}

function partsOf(file: string): { opening: string; code: string } {
  const text = stripControls(file);
  const [header = ''] = HEADER.exec(text) ?? [];
  const imports = text.match(IMPORT) ?? [];
  const code = text.slice(header.length).replace(IMPORT, '').trim();
  return { opening: paragraphs(header.trim(), imports.join('').trim()), code: code && `${code}\n` };
}
