import type { IncomingMessage } from 'node:http';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import { Module } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { Accounts } from '../accounts/accounts';
import { SocketIdentities } from '../accounts/socket-identities';
import { Allowances } from '../limits/allowances';
import { checkArguments } from '../limits/check-arguments';
import { limitRates } from '../limits/limit-rates';
import { limitSubscriptions } from '../limits/limit-subscriptions';
import { Admissions } from '../privacy/admissions';
import { guardSchema } from '../privacy/guard-schema';
import { limitAnswerSize } from './answer-size';
import { cacheHeaders } from './cache-headers';
import type { GraphqlContext } from './context';
import { formatError, noteRequestIds } from './format-error';
import { MOST_TOKENS, validationRules } from './limits';
import { readSchema } from './read-schema';
import { GRAPHQL_PATH, Sockets } from './sockets';
import { VALUE_TYPES } from './value-types';

function options(accounts: Accounts, admissions: Admissions, allowances: Allowances): ApolloDriverConfig {
  return {
    path: GRAPHQL_PATH,
    typeDefs: readSchema(),
    resolvers: VALUE_TYPES,
    transformSchema: (schema) => {
      const guarded = limitAnswerSize(guardSchema(schema, admissions));
      return limitRates(checkArguments(limitSubscriptions(guarded)), allowances);
    },
    context: async ({ req }: { req: IncomingMessage }): Promise<GraphqlContext> => ({
      actor: await accounts.identifyStrictly(req.headers),
      request: req,
      listed: 0,
    }),
    introspection: true,
    // Its page loads scripts from another host.
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    // It would keep any caller's queries in memory, and the site has no use for it.
    persistedQueries: false,
    parseOptions: { maxTokens: MOST_TOKENS },
    validationRules,
    formatError,
    plugins: [
      cacheHeaders,
      noteRequestIds,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  };
}

@Module({
  imports: [
    GraphQLModule.forRootAsync<ApolloDriverConfig>({
      driver: ApolloDriver,
      inject: [Accounts, Admissions, Allowances],
      useFactory: options,
    }),
  ],
  providers: [Sockets, SocketIdentities],
})
export class GraphqlModule {}
