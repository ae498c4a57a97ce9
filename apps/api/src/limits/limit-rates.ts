import { defaultFieldResolver, isObjectType, type GraphQLField, type GraphQLSchema } from 'graphql';
import type { GraphqlContext } from '../graphql/context';
import type { Allowance } from './allowance';
import { payerOf, type Allowances } from './allowances';

type Field = GraphQLField<unknown, GraphqlContext>;

/** Whatever rehearses a command, reads or writes a file, or sets a bot thinking. The solver has a limit of its own. */
const DEAR = [
  /\.(preview|import)/,
  /\.\w+(Preview|Effects)$/,
  /^Choice\.effects$/,
  /^Query\.(gameRecord|seasonBundle)$/,
  /^Mutation\.create(Friendly|League)$/,
];

/** Charges for each field rather than each request, so that aliases gain nothing. Bots and jobs never come this way. */
export function limitRates(schema: GraphQLSchema, { commands, dearWork }: Allowances): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values<Field>(type.getFields())) {
      if (DEAR.some((pattern) => pattern.test(`${type.name}.${field.name}`))) charge(field, dearWork);
      if (type === schema.getMutationType()) charge(field, commands);
    }
  }
  return schema;
}

function charge(field: Field, allowance: Allowance): void {
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = (parent, args, context, info) => {
    const payer = payerOf(context);
    const refusal = payer === null ? null : allowance.spend(payer);
    if (refusal) throw refusal;
    return resolve(parent, args, context, info);
  };
}
