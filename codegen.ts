import type { CodegenConfig } from '@graphql-codegen/cli';

/** Lets the bundler leave out the documents that only the server sends. The preset does not pass `pureMagicComment` on. */
function markPure(_path: string, content: string): string {
  return content.replaceAll('new TypedDocumentString(', '/* @__PURE__ */ new TypedDocumentString(');
}

export default {
  schema: 'apps/api/src/**/*.graphql',
  documents: 'apps/web/src/**/*.graphql',
  generates: {
    'apps/web/src/graphql/generated/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: 'string',
        useTypeImports: true,
        scalars: { DateTime: 'string', JSON: 'unknown', ID: 'string' },
      },
      hooks: { beforeOneFileWrite: markPure },
    },
  },
} satisfies CodegenConfig;
