import { bundle } from './bundle.js';

/** Jest's set-up. A worker thread cannot load TypeScript, so its code is bundled before the tests begin. */
export default function bundleForJest() {
  // Another run may be using the folder.
  return bundle({}, 'dist-jest', { empty: false });
}
