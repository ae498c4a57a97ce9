import type { Refusal } from '@spellkeeper/decider';
import {
  defaultFieldResolver,
  getNullableType,
  GraphQLError,
  isInputObjectType,
  isListType,
  isObjectType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLInputType,
  type GraphQLSchema,
} from 'graphql';
import { refusalAnswer } from '../graphql/answer';
import { DEEPEST_JSON, LONGEST_ID, LONGEST_LIST, LONGEST_STRING } from '../graphql/limits';
import { canBe } from '../privacy/blank';

type Field = GraphQLField<unknown, unknown>;
type Check = (value: unknown) => Refusal | null;

interface Input {
  readonly name: string;
  readonly type: GraphQLInputType;
}

/** PostgreSQL stores neither a NUL nor half of a surrogate pair, and canonical JSON has no spelling for the second. */
const UNSTORABLE = /[\0\p{Cs}]/u;
/** A whole file or a pasted list, which the size of the request bounds. */
const LONG_TEXTS = ['text', 'base64'];

/** Refuses, before any resolver runs, arguments that no resolver could use. */
export function checkArguments(schema: GraphQLSchema): GraphQLSchema {
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter(({ name }) => !name.startsWith('__'))
    .flatMap((type) => Object.values<Field>(type.getFields()))
    .filter(({ args }) => args.length > 0);
  for (const field of fields) {
    if (field.subscribe) field.subscribe = checked(field, field.subscribe);
    else field.resolve = checked(field, field.resolve ?? defaultFieldResolver);
  }
  return schema;
}

function checked(
  field: Field,
  resolve: GraphQLFieldResolver<unknown, unknown>,
): GraphQLFieldResolver<unknown, unknown> {
  const check = checkOfAll(field.args);
  const canRefuse = canBe(field.type, 'Refusal');
  return (parent, args, context, info) => {
    const refusal = check(args);
    if (!refusal) return resolve(parent, args, context, info);
    if (canRefuse) return refusalAnswer(refusal);
    throw new GraphQLError(refusal.message, { extensions: { code: 'BAD_USER_INPUT', fault: refusal.code } });
  };
}

/** Worked out once from the types, since every move passes through it. */
function checkOfAll(inputs: readonly Input[]): Check {
  const checks = inputs.map(({ name, type }) => ({ name, check: checkOf(name, type) }));
  return (values) => {
    for (const { name, check } of checks) {
      const value: unknown = Reflect.get(Object(values), name);
      const refusal = value == null ? null : check(value);
      if (refusal) return refusal;
    }
    return null;
  };
}

function checkOf(name: string, given: GraphQLInputType): Check {
  const type = getNullableType(given);
  if (isInputObjectType(type)) return checkOfAll(Object.values(type.getFields()));
  if (isListType(type)) {
    const check = checkOf(name, type.ofType);
    return (items) => (Array.isArray(items) ? checkItems(name, items, check) : check(items));
  }
  if (type.name === 'JSON') return (value) => checkJson(name, value, DEEPEST_JSON);
  const longest = type.name === 'ID' ? LONGEST_ID : LONG_TEXTS.includes(name) ? Infinity : LONGEST_STRING;
  return (value) => (typeof value === 'string' ? checkText(name, value, longest) : null);
}

function checkItems(name: string, items: readonly unknown[], check: Check): Refusal | null {
  if (items.length > LONGEST_LIST) return tooLarge(name, `list at most ${figure(LONGEST_LIST)} things`);
  for (const item of items) {
    const refusal = check(item);
    if (refusal) return refusal;
  }
  return null;
}

function checkJson(name: string, value: unknown, depthLeft: number): Refusal | null {
  if (typeof value === 'string') return checkText(name, value, LONGEST_STRING);
  if (typeof value !== 'object' || value === null) return null;
  if (depthLeft === 0) return tooLarge(name, `be nested at most ${DEEPEST_JSON} deep`);
  const check: Check = (part) => checkJson(name, part, depthLeft - 1);
  return Array.isArray(value)
    ? checkItems(name, value, check)
    : (checkItems(name, Object.keys(value), check) ?? checkItems(name, Object.values(value), check));
}

function checkText(name: string, text: string, longest: number): Refusal | null {
  if (text.length > longest) return tooLarge(name, `be at most ${figure(longest)} characters long`);
  if (!UNSTORABLE.test(text)) return null;
  return {
    code: 'not-text',
    message: `“${name}” holds a NUL or half of a character, which cannot be stored. Type it again.`,
  };
}

function tooLarge(name: string, limit: string): Refusal {
  return { code: 'too-large', message: `“${name}” can ${limit}.` };
}

function figure(number: number): string {
  return number.toLocaleString('en');
}
