export { auditEvent } from './audit';
export {
  endsOfRounds,
  lookBack,
  type DatedEvent,
  type LookBack,
  type Revision,
  type Then,
} from './looking-back';
export { settingsChanged } from './settings-changed';
