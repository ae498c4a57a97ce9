import type { IncomingMessage, Server } from 'node:http';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Disposable } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { SocketIdentities } from '../accounts/socket-identities';
import { Doorkeeper } from '../limits/doorkeeper';
import { BUSY, turnAwaySocket } from '../limits/turn-away';
import { MOST_SOCKETS } from '../operations/capacity';
import { identifyRequest, Traffic } from '../operations/traffic';
import type { Actor } from '../policy/actor';
import { isCrossSite, isMisdirected } from '../server/origins';
import type { GraphqlContext } from './context';
import { formatError } from './format-error';
import { gatherWrites } from './gather-writes';
import { GREETING_WITHIN_MS, MOST_OPERATIONS_A_SOCKET, SOCKET_LIMITS } from './limits';
import { Operations } from './operations';
import { execute, subscribe, type SocketOperation } from './socket-operation';

export const GRAPHQL_PATH = '/graphql';

/** GraphQL over WebSockets, for subscriptions and for moves. */
@Injectable()
export class Sockets implements OnApplicationBootstrap, OnModuleDestroy {
  private running: Disposable | undefined;

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly schemaHost: GraphQLSchemaHost,
    private readonly identities: SocketIdentities,
    private readonly traffic: Traffic,
    private readonly doorkeeper: Doorkeeper,
  ) {}

  onApplicationBootstrap(): void {
    const server: Server = this.http.httpAdapter.getHttpServer();
    const sockets = new WebSocketServer({
      noServer: true,
      ...SOCKET_LIMITS,
      verifyClient: ({ req }: { req: IncomingMessage }) => !isCrossSite(req) && !isMisdirected(req, server),
    });
    server.on('upgrade', (request, socket, head) => {
      socket.on('error', () => socket.destroy());
      if (this.traffic.sockets >= MOST_SOCKETS) {
        turnAwaySocket(socket, BUSY);
      } else if (request.url?.split('?')[0] === GRAPHQL_PATH) {
        if (!this.doorkeeper.admitsSocket(request, socket)) return;
        sockets.handleUpgrade(request, socket, head, (opened) => {
          this.traffic.sockets++;
          opened.once('close', () => this.traffic.sockets--);
          gatherWrites(opened, socket);
          sockets.emit('connection', opened, request);
          this.doorkeeper.countMessages(request, opened);
          // ws has closed with the right code by now. graphql-ws would print a stack trace for the caller's mistake.
          opened.removeAllListeners('error').on('error', () => undefined);
        });
      } else if (!request.url?.startsWith('/_next/') || server.listenerCount('upgrade') === 1) {
        // Only the site's reloader, in development, has a socket of its own.
        socket.destroy();
      }
    });
    this.running = this.serve(sockets);
  }

  async onModuleDestroy(): Promise<void> {
    await this.running?.dispose();
  }

  private serve(sockets: WebSocketServer): Disposable {
    const { schema } = this.schemaHost;
    const operations = new Operations(schema);
    return useServer<Record<string, unknown>, { actor: Actor | null }>(
      {
        // Otherwise, unless NODE_ENV is set, a fault's own message is sent as the reason for closing.
        isProd: true,
        connectionInitWaitTimeout: GREETING_WITHIN_MS,
        onConnect: ({ extra, connectionParams }) => this.identities.admit(extra, connectionParams),
        onSubscribe({ extra, subscriptions }, id, { query, operationName, variables }) {
          if (Object.keys(subscriptions).length > MOST_OPERATIONS_A_SOCKET) {
            return [
              new GraphQLError(`A socket may have ${MOST_OPERATIONS_A_SOCKET} operations open at once.`),
            ];
          }
          const operation = operations.prepare(query, operationName);
          if (!('document' in operation)) return operation;
          const rootValue: SocketOperation = { operation, socket: extra.socket, id };
          const contextValue: GraphqlContext = {
            actor: extra.actor ?? null,
            request: extra.request,
            listed: 0,
          };
          return {
            schema,
            document: operation.document,
            operationName,
            variableValues: variables,
            contextValue,
            rootValue,
          };
        },
        execute,
        subscribe,
        onNext: ({ extra }, _id, _payload, _args, { data, errors }) =>
          errors && { data, errors: formatAll(errors, extra.request) },
        onError: ({ extra }, _id, _payload, errors) => formatAll(errors, extra.request),
      },
      sockets,
    );
  }
}

function formatAll(errors: readonly GraphQLError[], request: IncomingMessage): GraphQLFormattedError[] {
  return errors.map((error) => {
    // graphql-jit's errors only look like GraphQL's own.
    const { message, path, locations, originalError } = error;
    const wrapped = new GraphQLError(message, { path, originalError, extensions: error.extensions });
    return formatError(
      { ...wrapped.toJSON(), ...(locations && { locations }) },
      wrapped,
      identifyRequest(request),
    );
  });
}
