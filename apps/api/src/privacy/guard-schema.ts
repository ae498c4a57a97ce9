import {
  defaultFieldResolver,
  getNamedType,
  isObjectType,
  type GraphQLField,
  type GraphQLSchema,
} from 'graphql';
import type { GraphqlContext } from '../graphql/context';
import { badInput } from '../graphql/errors';
import type { Admissions } from './admissions';
import { blank, canBe, MEMBERS_ONLY } from './blank';
import type { PlaceKind } from './homes';
import { placePaths, placesNamed } from './named-places';
import { FACE, FACED_TYPES, GUARDED_TYPES, MOVE_TYPES, OPEN_ROOTS } from './root-rules';

type Field = GraphQLField<unknown, GraphqlContext>;

const ROOT_ANSWERS = { ...GUARDED_TYPES, ...FACED_TYPES };

/** Whether a query or a subscription has anything to keep outsiders from it. */
export function hasRule(field: Field): boolean {
  return (
    field.name in OPEN_ROOTS || getNamedType(field.type).name in ROOT_ANSWERS || placePaths(field).length > 0
  );
}

/** Holds members-only over the whole schema, so that no resolver has to. */
export function guardSchema(schema: GraphQLSchema, admissions: Admissions): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (MOVE_TYPES.includes(type.name)) continue;
    for (const field of Object.values<Field>(type.getFields())) {
      const answers = (type.name === 'Query' ? ROOT_ANSWERS : GUARDED_TYPES)[getNamedType(field.type).name];
      if (answers) sift(field, answers, admissions);
      const faced = FACED_TYPES[type.name];
      if (faced && !FACE.test(field.name)) guardParent(field, faced, admissions);

      if (type.name === 'Mutation' && !isMove(field)) guardArguments(field, admissions);
      if (type.name === 'Query') guardArguments(field, admissions);
      if (type.name === 'Subscription') guardSubscription(field, admissions);
      if ((type.name === 'Query' || type.name === 'Subscription') && !hasRule(field)) refuseAll(field);
    }
  }
  return schema;
}

/** Anyone may ask to join a game, or to score it. Its other commands are for those whom the policy knows there. */
function isMove({ name, type }: Field): boolean {
  return !['joinGame', 'takeScoring'].includes(name) && canBe(type, 'GameReceipt');
}

function refuseAll(field: Field): void {
  field.resolve = field.subscribe = () => {
    throw badInput(`Nobody may ask for "${field.name}", as it has no privacy rule.`);
  };
}

function guardArguments(field: Field, admissions: Admissions): void {
  const paths = placePaths(field);
  if (paths.length === 0) return;
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = async (parent, args, context, info) =>
    (await admissions.admitsAll(context, placesNamed(paths, args)))
      ? resolve(parent, args, context, info)
      : blank(field.type);
}

function guardSubscription(field: Field, admissions: Admissions): void {
  const paths = placePaths(field);
  const { subscribe } = field;
  if (paths.length === 0 || !subscribe) return;
  field.subscribe = async (parent, args, context, info) => {
    const places = placesNamed(paths, args);
    if (!(await admissions.admitsAll(context, places))) throw badInput(MEMBERS_ONLY.message);
    // A subscription's resolver gives nothing else.
    const messages = (await subscribe(parent, args, context, info)) as AsyncIterable<unknown>;
    const watched = admissions.watch(context.actor, places, messages);
    // The viewer may have been shut out before the watch began.
    if (!(await admissions.admitsAll(context, places))) await watched.return?.();
    return watched;
  };
}

function guardParent(field: Field, kind: PlaceKind, admissions: Admissions): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = (parent, args, context, info) =>
    whenKnown(admissions.admits(context, { kind, id: idOf(parent) }), (admitted) =>
      admitted ? resolve(parent, args, context, info) : blank(field.type),
    );
}

/** Takes out of a field's answer whatever the viewer may not see. */
function sift(field: Field, kind: PlaceKind, admissions: Admissions): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = (parent, args, context, info) =>
    whenKnown(resolve(parent, args, context, info), (answer) => {
      const admits = (node: unknown): boolean | Promise<boolean> =>
        !node || admissions.admits(context, { kind, id: idOf(node) });
      if (!Array.isArray(answer))
        return whenKnown(admits(answer), (admitted) => (admitted ? answer : blank(field.type)));
      const verdicts = answer.map((node) => whenKnown(node, admits));
      if (verdicts.every((verdict) => verdict === true)) return answer;
      return Promise.all(verdicts).then((admitted) => answer.filter((_, index) => admitted[index]));
    });
}

function whenKnown<Value>(value: Value | Promise<Value>, next: (value: Value) => unknown): unknown {
  return value instanceof Promise ? value.then(next) : next(value);
}

function idOf(node: unknown): string {
  const id: unknown = Reflect.get(Object(node), 'id');
  if (typeof id !== 'string') throw new Error('Something with no id cannot be checked for privacy.');
  return id;
}
