import type { Instrumentation } from 'next';

/** A reader is told only that a page failed, and the server runs Next quietly, so the cause is written here. */
export const onRequestError: Instrumentation.onRequestError = (error, _request, { routePath }) => {
  // The route and not the address, which may hold a token.
  console.error(`The page ${routePath} could not be rendered.`, error);
};
