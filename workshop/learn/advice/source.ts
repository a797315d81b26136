// Reads a TypeScript file. The compiler takes half a second to load, and a verdict cannot wait for it.

import { createRequire } from 'node:module';
import { posix } from 'node:path';
import type * as Babel from '@babel/parser';
import type { Function as FunctionNode, Node, Program } from '@babel/types';

type NodeOf<Type> = Extract<Node, { type: Type }>;

export interface Import {
  /** As the other file exports it, and as this one knows it. */
  readonly name: string;
  readonly localName: string;
  /** The other file, from the top of the repository. */
  readonly from: string;
  readonly isTypeOnly: boolean;
  readonly line?: number;
}

export class Source {
  private parsed?: Program | null;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  /** None, if the file is not valid. */
  get statements(): readonly Node[] {
    if (this.parsed === undefined) this.parsed = parse(this.text);
    return this.parsed?.body ?? [];
  }

  textOf({ start, end }: Node): string {
    return this.text.slice(start ?? 0, end ?? 0).replace(/\s+/g, ' ');
  }

  /** The statement at the top level that a line belongs to. */
  statementAt(line: number): Node | undefined {
    return this.statements.find(({ loc }) => loc && loc.start.line <= line && line <= loc.end.line);
  }

  /** What the file declares at its top level under this name. */
  declarationOf(name: string): Node | undefined {
    return this.statements.flatMap(declarationsIn).find((node) => nameOf(node) === name);
  }

  functionNamed(name: string): FunctionNode | undefined {
    const declaration = this.declarationOf(name);
    const value = declaration?.type === 'VariableDeclarator' ? declaration.init : declaration;
    return value && isFunction(value) ? value : undefined;
  }

  /** Found in the text, since most screens need nothing else of the file. */
  lineOf(name: string): number | undefined {
    const declaration = new RegExp(`^(export )?(async )?(function\\*?|const|class) ${name}\\b`);
    return this.text.split('\n').findIndex((line) => declaration.test(line)) + 1 || undefined;
  }

  exportedNames(): string[] {
    return this.statements.flatMap((statement) => {
      if (statement.type !== 'ExportNamedDeclaration') return [];
      const listed = statement.specifiers.map(({ exported }) => this.textOf(exported));
      return [...listed, ...declarationsIn(statement).flatMap((node) => nameOf(node) ?? [])];
    });
  }

  imports(): Import[] {
    return this.statements.flatMap((statement) => {
      if (statement.type !== 'ImportDeclaration') return [];
      const from = `${posix.join(posix.dirname(this.path), statement.source.value)}.ts`;
      return all(statement, 'ImportSpecifier').map(({ imported, local, importKind, loc }) => ({
        name: this.textOf(imported),
        localName: local.name,
        from,
        isTypeOnly: statement.importKind === 'type' || importKind === 'type',
        line: loc?.start.line,
      }));
    });
  }

  /** The line that would import `name` into this file. */
  importLine(name: string, from: string): string {
    const path = posix.relative(posix.dirname(this.path), from).replace(/\.ts$/, '');
    return `import { ${name} } from '${path.startsWith('.') ? path : `./${path}`}';`;
  }
}

/** Every node of a type within `node`, leaving out what lies within a node that is `closed`. */
export function all<Type extends Node['type']>(
  node: Node,
  type: Type,
  closed: (inner: Node) => boolean = () => false,
): NodeOf<Type>[] {
  const children = Object.values(node).flat().filter(isNode);
  const within = children.flatMap((child) => (closed(child) ? [] : all(child, type, closed)));
  return node.type === type ? [node as NodeOf<Type>, ...within] : within;
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(Function(Declaration|Expression)|ArrowFunctionExpression|\w+Method)$/.test(node.type);
}

/** The expressions that a function returns, without those of the functions within it. */
export function resultsOf({ body }: FunctionNode): Node[] {
  if (body.type !== 'BlockStatement') return [body];
  return all(body, 'ReturnStatement', isFunction).flatMap(({ argument }) => argument ?? []);
}

function declarationsIn(statement: Node): Node[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (!node) return [];
  return node.type === 'VariableDeclaration' ? node.declarations : [node];
}

function nameOf(node: Node): string | undefined {
  return 'id' in node && node.id?.type === 'Identifier' ? node.id.name : undefined;
}

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

function parse(text: string): Program | null {
  const babel: typeof Babel = createRequire(__filename)('@babel/parser');
  try {
    const options = { errorRecovery: true, attachComment: false };
    return babel.parse(text, { ...options, sourceType: 'module', plugins: ['typescript'] }).program;
  } catch {
    return null;
  }
}
