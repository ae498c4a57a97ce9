export { compareWithFreshFold } from './audit/fresh-fold';
export { findGaps, pagesByStream } from './audit/whole-ledger';
export type { CommandHeader, Decide, Transaction } from './draft';
export type { Lag } from './lag';
export { Ledger } from './ledger';
export { Overloaded } from './overloaded';
export type { Job, Jobs, JobType, Process } from './processes/process';
export { Processes } from './processes/processes';
export type { Projection, Row, Rows } from './projections/projection';
export { Projections } from './projections/projections';
export type { RebuildProgress } from './projections/rebuild';
export { Pump } from './pump';
export { on, Stopped, type Occasion, type Reaction } from './reactions';
export type { Outcome, Receipt } from './receipt';
export type { Rehearsal } from './rehearsal';
export {
  readBody,
  readEvent,
  streamId,
  type AnyEvent,
  type Folded,
  type StoredEvent,
  type StreamType,
} from './stream';
export { Turnstile } from './turnstile';
