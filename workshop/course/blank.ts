import { posix } from 'node:path';
import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format } from 'prettier/standalone';
import ts from 'typescript';
import style from '../../.prettierrc.json';
import { Refusal } from '../shared/refusal';
import { Exercise } from './course';
import { hasModifier, signatureOf } from './signature';

/** Keeps the exported types and signatures, and what they need. */
export async function blankOut(exercise: Exercise, answer: string): Promise<string> {
  const file = ts.createSourceFile(exercise.source, answer, ts.ScriptTarget.Latest, true);
  const exported = file.statements.filter(isExported);
  const stray = exported.find(
    (statement) => !isType(statement) && !ts.isFunctionDeclaration(statement),
  );
  if (stray) {
    const [firstLine] = stray.getText().split('\n');
    throw new Refusal(
      `${exercise.source} may export only types, functions and classes, not: ${firstLine}`,
    );
  }
  const { kept, names } = withTypesUsed(exported, file.statements.filter(isType));
  names.delete('NotImplemented');
  const notImplemented = posix.relative(posix.dirname(exercise.source), 'src/grid/not-implemented');
  const text = [
    `// Exercise ${exercise.number}: ${exercise.title}. The lesson is ${exercise.lesson}\n`,
    `import { NotImplemented } from '${notImplemented}';`,
    ...file.statements
      .filter(ts.isImportDeclaration)
      .flatMap((statement) => narrowed(statement, names)),
    ...file.statements
      .filter((statement) => kept.has(statement))
      .map((statement) => `\n${signatureOf(statement)}`),
  ].join('\n');
  return format(text, { ...style, parser: 'typescript', plugins: [estree, typescript] }).catch(
    ({ message }: Error) => {
      const [reason] = message.split(/ \(\d+:\d+\)/);
      throw new Refusal(`${exercise.source} has a syntax error, so it has no starter: ${reason}`);
    },
  );
}

type TypeDeclaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.ClassDeclaration;

function isType(statement: ts.Statement): statement is TypeDeclaration {
  return (
    ts.isInterfaceDeclaration(statement) ||
    ts.isTypeAliasDeclaration(statement) ||
    ts.isClassDeclaration(statement)
  );
}

function isExported(statement: ts.Statement): boolean {
  if (ts.isExportDeclaration(statement) || ts.isExportAssignment(statement)) return true;
  return hasModifier(statement, ts.SyntaxKind.ExportKeyword);
}

/** Adds the private types that the signatures of `statements` mention, and theirs in turn. */
function withTypesUsed(
  statements: ts.Statement[],
  types: TypeDeclaration[],
): { kept: Set<ts.Statement>; names: Set<string> } {
  const kept = new Set(statements);
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) && !isBeingNamed(node)) names.add(node.text);
    ts.forEachChild(node, visit);
  };
  for (const statement of kept) {
    visit(
      ts.createSourceFile('signature.ts', signatureOf(statement), ts.ScriptTarget.Latest, true),
    );
    for (const type of types) if (type.name && names.has(type.name.text)) kept.add(type);
  }
  return { kept, names };
}

/** A parameter called `turn` is no reason to keep the import of a function called `turn`. */
function isBeingNamed(identifier: ts.Identifier): boolean {
  return 'name' in identifier.parent && identifier.parent.name === identifier;
}

function narrowed(
  { importClause, moduleSpecifier }: ts.ImportDeclaration,
  names: Set<string>,
): string[] {
  const bindings = importClause?.namedBindings;
  if (!bindings || !ts.isNamedImports(bindings)) return [];
  const used = bindings.elements
    .filter(({ name }) => names.has(name.text))
    .map((element) => element.getText());
  const keyword =
    importClause.phaseModifier === ts.SyntaxKind.TypeKeyword ? 'import type' : 'import';
  return used.length > 0
    ? [`${keyword} { ${used.join(', ')} } from ${moduleSpecifier.getText()};`]
    : [];
}
