export type { CommandHeader, Transaction } from './draft';
export { Ledger, type Decide, type Outcome, type Receipt } from './ledger';
export type { Job, Jobs, JobType, Process } from './processes/process';
export { Processes } from './processes/processes';
export type { Projection, Row, Rows } from './projections/projection';
export { Projections, type RebuildProgress } from './projections/projections';
export { Pump } from './pump';
export { on, Stopped, type Occasion, type Reaction } from './reactions';
export { readBody, readEvent, type AnyEvent, type Folded, type StoredEvent, type StreamType } from './stream';
