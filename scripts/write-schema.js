// Joins each area's part of the GraphQL schema into schema.graphql, for the API's users and their tools.
import { writeFile } from 'node:fs/promises';
import { GraphQLTypesLoader } from '@nestjs/graphql';
import { buildSchema, lexicographicSortSchema, printSchema } from 'graphql';

const typeDefs = await new GraphQLTypesLoader().mergeTypesByPaths('apps/api/src/**/*.graphql');
await writeFile('schema.graphql', `${printSchema(lexicographicSortSchema(buildSchema(String(typeDefs))))}\n`);
