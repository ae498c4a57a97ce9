export { writeBundle } from './bundle';
export type { BundledFixture } from './schema';
