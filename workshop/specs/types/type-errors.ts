import { join } from 'node:path';
import ts from 'typescript';
import { foldersToSkip } from '../../course/left-out';
import { filesUnder } from '../../files';
import { projectPath } from '../../guard/inside/modules';

/** Parsing the standard library takes most of the time, so a child does it once. */
const libraries = new Map<string, ts.SourceFile | undefined>();

/** The type errors in `src/`, one line each. Neither Cucumber nor Jest sees them. */
export function run({ only }: { only?: readonly string[] }): string[] {
  const root = process.cwd();
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config?.compilerOptions, root);
  const host = ts.createCompilerHost(options);
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => {
    if (projectPath(file).startsWith('src/')) return parse(file, ...rest);
    if (!libraries.has(file)) libraries.set(file, parse(file, ...rest));
    return libraries.get(file);
  };
  const skipped = foldersToSkip(root);
  const files = (only ?? filesUnder(root, 'src'))
    .filter((path) => /(?<!\.test|\.spec)\.ts$/.test(path))
    .filter((path) => !skipped.some((folder) => path.startsWith(folder)))
    .map((path) => join(root, path));
  const program = ts.createProgram(files, options, host);
  return files.flatMap((path) => {
    const file = program.getSourceFile(path);
    const syntactic = program.getSyntacticDiagnostics(file);
    // What follows from a syntax error is noise.
    return (
      syntactic.length > 0 ? syntactic.slice(0, 1) : program.getSemanticDiagnostics(file)
    ).map(describe);
  });
}

function describe({ file, start = 0, messageText }: ts.Diagnostic): string {
  const [message] = ts.flattenDiagnosticMessageText(messageText, '\n').split('\n');
  if (!file) return message;
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  return `${projectPath(file.fileName)}:${line + 1}:${character + 1} ${message}`;
}
