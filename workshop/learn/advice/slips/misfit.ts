// Holds a value's shape against a declared type. Whatever it cannot judge fits.

import type { Node, TSTypeElement, TSTypeReference } from '@babel/types';
import { Shape } from '../../../course/verdict';
import { Source } from '../source';
import { Work } from '../work';

export interface Misfit {
  /** The way to it from the whole value, such as `[…].orientation`. */
  readonly path: string;
  readonly found: string;
  readonly promised: string;
}

const PRIMITIVES: Partial<Record<string, string>> = {
  TSNumberKeyword: 'number',
  NumericLiteral: 'number',
  TSEnumDeclaration: 'number',
  TSStringKeyword: 'string',
  StringLiteral: 'string',
  TSBooleanKeyword: 'boolean',
  BooleanLiteral: 'boolean',
  TSBigIntKeyword: 'bigint',
  TSUndefinedKeyword: 'undefined',
  TSNullKeyword: 'null',
};
const CONTAINER = /^(?:Readonly)?(Array|Map|Set|Grid)$/;
const ABSENT: Shape = { kind: 'undefined', shown: 'undefined' };

export function misfitOf(work: Work, source: Source, type: Node, shape: Shape): Misfit | undefined {
  const whole = { path: '', found: described(shape), promised: source.textOf(type) };
  const inner = (type: Node, part = shape): Misfit | undefined =>
    misfitOf(work, source, type, part);
  const container = (kind: string, member?: Node): Misfit | undefined => {
    if (shape.kind !== kind) return whole;
    const misfits = shape.members?.map((part) => member && inner(member, part));
    return under(kind === 'Map' ? '.get(…)' : '[…]', misfits?.find(Boolean));
  };
  const record = (fields: readonly TSTypeElement[]): Misfit | undefined => {
    if (shape.kind !== 'object') return whole;
    const misfits = fields.map((field) => {
      if (field.type !== 'TSPropertySignature' || field.optional || !field.typeAnnotation) return;
      const name = source.textOf(field.key);
      const part = shape.fields && (shape.fields[name] ?? ABSENT);
      return part && under(`.${name}`, inner(field.typeAnnotation.typeAnnotation, part));
    });
    return misfits.find(Boolean);
  };
  const named = ({ typeName, typeParameters }: TSTypeReference): Misfit | undefined => {
    const [, kind] = CONTAINER.exec(source.textOf(typeName)) ?? [];
    if (kind) return container(kind, typeParameters?.params.at(-1));
    const [home, declaration] = resolve(work, source, source.textOf(typeName));
    const misfit = declaration && misfitOf(work, home, declaration, shape);
    const isTold = misfit?.path || declaration?.type === 'TSTypeAliasDeclaration';
    return isTold ? misfit : misfit && whole;
  };

  switch (type.type) {
    case 'TSTypeOperator': {
      const misfit = type.operator === 'readonly' ? inner(type.typeAnnotation) : undefined;
      return misfit?.path ? misfit : misfit && whole;
    }
    case 'TSTypeAliasDeclaration':
    case 'TSParenthesizedType':
      return inner(type.typeAnnotation);
    case 'TSUnionType': {
      const misfits = type.types.map((choice) => inner(choice));
      return misfits.every(Boolean) ? (misfits.find((misfit) => misfit?.path) ?? whole) : undefined;
    }
    case 'TSArrayType':
      return container('Array', type.elementType);
    case 'TSTupleType':
      return container(
        'Array',
        isUniform(source, type.elementTypes) ? type.elementTypes[0] : undefined,
      );
    case 'TSTypeLiteral':
      return record(type.members);
    case 'TSInterfaceDeclaration':
      return record(type.body.body);
    case 'TSTypeReference':
      return named(type);
    default: {
      const isText = type.type === 'TSEnumDeclaration' && /['"]/.test(whole.promised);
      const kind = PRIMITIVES[type.type === 'TSLiteralType' ? type.literal.type : type.type];
      return kind && !isText && kind !== shape.kind ? whole : undefined;
    }
  }
}

function resolve(work: Work, source: Source, name: string): [Source, Node | undefined] {
  const imported = source.imports().find(({ localName }) => localName === name);
  const home = imported ? work.source(imported.from) : source;
  return [home, home.declarationOf(imported?.name ?? name)];
}

function isUniform(source: Source, types: readonly Node[]): boolean {
  return new Set(types.map((type) => source.textOf(type))).size === 1;
}

function under(step: string, misfit?: Misfit): Misfit | undefined {
  return misfit && { ...misfit, path: step + misfit.path };
}

function described({ kind, shown }: Shape): string {
  if (['undefined', 'null', 'Grid'].includes(kind)) return shown;
  const noun = { Array: 'an array', object: 'an object' }[kind] ?? `a ${kind}`;
  return `${noun}, \`${shown}\``;
}
