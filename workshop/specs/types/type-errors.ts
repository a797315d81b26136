import { join } from 'node:path';
import ts from 'typescript';
import { Finding } from '../../course/advice';
import { filesUnder } from '../../shared/files';
import { projectPath } from '../../guard/inside/modules';
import { explain } from './explanations';

const NO_SUCH_NAME = [2304, 2552, 2307];
const NO_SUCH_EXPORT = [2305, 2306, 2459, 2724];
const NEEDS_A_TYPE = [7006, 7031];

/** Parsing the standard library takes most of the time, so a child does it once. */
const libraries = new Map<string, ts.SourceFile | undefined>();

/** The type errors in `src/`. Neither Cucumber nor Jest sees them. */
export function run({ only }: { only?: readonly string[] }): Finding[] {
  const root = process.cwd();
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config?.compilerOptions, root);
  const files = (only ?? filesUnder(root, 'src'))
    .filter((path) => /(?<!\.test|\.spec)\.ts$/.test(path))
    .map((path) => join(root, path));
  // Node's declarations are most of what there is to read, and code that passes without them has no use for them.
  const faulty = new Set(
    check(files, { ...options, types: [] }).map(({ file }) => join(root, file)),
  );
  return faulty.size > 0 ? check([...faulty], options) : [];
}

function check(files: readonly string[], options: ts.CompilerOptions): Finding[] {
  const host = ts.createCompilerHost(options);
  const parse = host.getSourceFile;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (file, ...rest) => {
    if (!file.includes('/node_modules/')) return parse(file, ...rest);
    if (!libraries.has(file)) libraries.set(file, parse(file, ...rest));
    return libraries.get(file);
  };
  const program = ts.createProgram(files, options, host);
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
        file: projectPath(path),
        line: line + 1,
        column: character + 1,
        message: text.split('\n')[0],
        explanation: explain(code, text, guardsFor(program)),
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
function guardsFor(program: ts.Program): (type: string) => string[] {
  return (type) =>
    program
      .getSourceFiles()
      .filter(({ fileName }) => projectPath(fileName).startsWith('src/'))
      .flatMap((file) =>
        file.statements
          .filter(ts.isFunctionDeclaration)
          .filter(({ type: result }) => result && ts.isTypePredicateNode(result))
          .filter(({ type: result }) => result?.getText(file).split(/\W+/).includes(type))
          .flatMap(({ name }) => name?.text ?? []),
      );
}
