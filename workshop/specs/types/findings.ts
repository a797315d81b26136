// A program's type errors, less the noise, and with the common ones explained.

import ts from 'typescript';
import { Finding } from '../../course/advice';
import { explain } from './explanations';

const NO_SUCH_NAME = [2304, 2552, 2307];
const NO_SUCH_EXPORT = [2305, 2306, 2459, 2724];
const NEEDS_A_TYPE = [7006, 7031];

/** `nameOf` gives a file's path from the top of the project. */
export function findingsIn(
  program: ts.Program,
  files: readonly string[],
  nameOf: (file: string) => string,
): Finding[] {
  const hasBrokenFile = (): boolean =>
    program
      .getSourceFiles()
      .some((file) => !file.isDeclarationFile && program.getSyntacticDiagnostics(file).length > 0);
  return files.flatMap((path) => {
    const file = program.getSourceFile(path);
    if (!file) return [];
    const syntactic = program.getSyntacticDiagnostics(file);
    // What follows from a syntax error is noise.
    const errors =
      syntactic.length > 0
        ? syntactic.slice(0, 1)
        : causesAmong(program.getSemanticDiagnostics(file), hasBrokenFile);
    return errors.map(({ start = 0, code, messageText }) => {
      const { line, character } = file.getLineAndCharacterOfPosition(start);
      const text = ts.flattenDiagnosticMessageText(messageText, '\n');
      return {
        file: nameOf(path),
        line: line + 1,
        column: character + 1,
        message: text.split('\n')[0],
        explanation: explain(code, text, guardsFor(program, nameOf)),
      };
    });
  });
}

/** Less those that only follow from a name that is not found here, or from a syntax error elsewhere. */
function causesAmong(
  errors: readonly ts.Diagnostic[],
  hasBrokenFile: () => boolean,
): ts.Diagnostic[] {
  const lacksName = errors.some(({ code }) => [...NO_SUCH_NAME, ...NO_SUCH_EXPORT].includes(code));
  return errors.filter(
    ({ code }) =>
      !(lacksName && NEEDS_A_TYPE.includes(code)) &&
      !(NO_SUCH_EXPORT.includes(code) && hasBrokenFile()),
  );
}

/** The exported functions that tell the compiler that a value is of some type. */
function guardsFor(
  program: ts.Program,
  nameOf: (file: string) => string,
): (type: string) => string[] {
  return (type) =>
    program
      .getSourceFiles()
      .filter(({ fileName }) => nameOf(fileName).startsWith('src/'))
      .flatMap((file) =>
        file.statements
          .filter(ts.isFunctionDeclaration)
          .filter(({ type: result }) => result && ts.isTypePredicateNode(result))
          .filter(({ type: result }) => result?.getText(file).split(/\W+/).includes(type))
          .flatMap(({ name }) => name?.text ?? []),
      );
}
