// One declaration as a starter shows it: its doc comments and signatures, with bodies that throw.

import ts from 'typescript';
import { Refusal } from '../shared/refusal';

const { AsyncKeyword, ExtendsKeyword, PrivateKeyword, StaticKeyword } = ts.SyntaxKind;

export function signatureOf(statement: ts.Statement): string {
  if (ts.isClassDeclaration(statement)) return docsOf(statement) + blankClass(statement);
  if (ts.isFunctionDeclaration(statement))
    return docsOf(statement) + blankFunction(statement, `${statement.name?.text}`);
  return docsOf(statement) + statement.getText();
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return modifiersOf(node).some((modifier) => modifier.kind === kind);
}

function modifiersOf(node: ts.Node): readonly ts.Modifier[] {
  return (ts.canHaveModifiers(node) && ts.getModifiers(node)) || [];
}

function docsOf(node: ts.Node): string {
  return ts
    .getJSDocCommentsAndTags(node)
    .map((comment) => `${comment.getText()}\n`)
    .join('');
}

/** The text of `node` as far as `end`, without some of its parts. */
function textUpTo(node: ts.Node, end: number, without: readonly ts.Node[] = []): string {
  const start = node.getStart();
  return without.reduceRight(
    (text, part) => `${text.slice(0, part.getStart() - start)} ${text.slice(part.end - start)}`,
    node.getSourceFile().text.slice(start, end),
  );
}

function throwing(name: string, first = ''): string {
  return `{\n${first}\nthrow new NotImplemented(${JSON.stringify(name)});\n}`;
}

function blankFunction(node: ts.FunctionLikeDeclaration, name: string): string {
  const { body, asteriskToken, parameters } = node;
  if (!body) return node.getText();
  // A generator's body would not throw until it was asked for a value.
  const generator = asteriskToken
    ? [...modifiersOf(node).filter(({ kind }) => kind === AsyncKeyword), asteriskToken]
    : [];
  const hiddenFields = parameters.filter(isPrivate).flatMap(modifiersOf);
  const head = textUpTo(node, body.getStart(), [...generator, ...hiddenFields]);
  return head + throwing(name, superCallIn(body));
}

/** The constructor of a subclass does not compile without it. */
function superCallIn(body: ts.Node): string | undefined {
  const isSuperCall = (statement: ts.Statement): boolean =>
    ts.isExpressionStatement(statement) &&
    ts.isCallExpression(statement.expression) &&
    statement.expression.expression.kind === ts.SyntaxKind.SuperKeyword;
  return ts.isBlock(body) ? body.statements.find(isSuperCall)?.getText() : undefined;
}

function isPrivate(node: ts.NamedDeclaration): boolean {
  return hasModifier(node, PrivateKeyword) || (!!node.name && ts.isPrivateIdentifier(node.name));
}

function blankClass(node: ts.ClassDeclaration): string {
  const members = node.members.filter(
    (member) =>
      ts.isConstructorDeclaration(member) ||
      ts.isIndexSignatureDeclaration(member) ||
      (member.name && !isPrivate(member)),
  );
  const blanked = members.map((member) => docsOf(member) + blankMember(member, node));
  // Fields lose their values, which compiles only if a constructor throws.
  if (members.some(isValueField) && !members.some(ts.isConstructorDeclaration))
    blanked.splice(members.findLastIndex(isValueField) + 1, 0, blankConstructor(node));
  return `${textUpTo(node, node.members.pos)}\n${blanked.join('\n\n')}\n}`;
}

function isValueField(member: ts.ClassElement): boolean {
  const value = ts.isPropertyDeclaration(member) && member.initializer;
  return !!value && !ts.isFunctionLike(value) && !hasModifier(member, StaticKeyword);
}

function blankConstructor({ name, heritageClauses }: ts.ClassDeclaration): string {
  const base = heritageClauses?.find(({ token }) => token === ExtendsKeyword)?.types[0].getText();
  const parameters = base ? `...args: ConstructorParameters<typeof ${base}>` : '';
  return `constructor(${parameters}) ${throwing(`new ${name?.text}`, base && 'super(...args);')}`;
}

function blankMember(member: ts.ClassElement, owner: ts.ClassDeclaration): string {
  if (ts.isConstructorDeclaration(member)) return blankFunction(member, `new ${owner.name?.text}`);
  const name = `${owner.name?.text}.${member.name?.getText()}`.replace('.[', '[');
  if (ts.isMethodDeclaration(member) || ts.isAccessor(member)) return blankFunction(member, name);
  if (!ts.isPropertyDeclaration(member) || !member.initializer) return member.getText();

  const { initializer, type, questionToken } = member;
  const head = textUpTo(member, (type ?? questionToken ?? member.name).end);
  if (ts.isArrowFunction(initializer) || ts.isFunctionExpression(initializer))
    return `${head} = ${blankFunction(initializer, name)};`;
  return `${head}${type ? '' : `: ${evidentType(initializer, name)}`};`;
}

function evidentType(value: ts.Expression, name: string): string {
  if (ts.isNumericLiteral(value)) return 'number';
  if (ts.isStringLiteral(value)) return 'string';
  if (['true', 'false'].includes(value.getText())) return 'boolean';
  throw new Refusal(
    `In ${value.getSourceFile().fileName}, ${name} needs a type annotation: its starter leaves out its value.`,
  );
}
