import { fileURLToPath } from 'node:url';

/** @type {import('next').NextConfig} */
export default {
  // Set it alike for the build and the server, to keep a second build beside the usual one.
  distDir: process.env.SITE_BUILD_DIR ?? '.next',
  turbopack: {
    root: fileURLToPath(new URL('../..', import.meta.url)),
    // The rules pages import their text from docs/.
    rules: { '*.md': { type: 'text' } },
  },
  // The type check is a step of its own.
  typescript: { ignoreBuildErrors: true },
  // Titles go in the head of the first HTML for everyone, so that a link pasted into any chat app shows one.
  htmlLimitedBots: /.*/,
  rewrites: async () => [{ source: '/favicon.ico', destination: '/icon.svg' }],
  // No page uses the optimiser. Even when off, it would make a cache inside the installed package.
  images: { unoptimized: true, maximumDiskCacheSize: 0 },
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
};
