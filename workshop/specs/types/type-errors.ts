import { join } from 'node:path';
import ts from 'typescript';
import { Finding } from '../../course/advice';
import { filesUnder } from '../../shared/files';
import { projectPath } from '../../guard/inside/modules';
import { findingsIn } from './findings';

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
  return findingsIn(program, files, projectPath);
}
