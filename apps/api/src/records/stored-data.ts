import type { DatabaseLocation } from '@spellkeeper/database';
import type { Checked } from '@spellkeeper/decider';
import { inspect } from '../server/application';
import { LedgerAudit, type AuditProgress, type LedgerVerdict } from './ledger-audit';
import { Records, type RecordFile } from './records';

export function exportRecord(location: DatabaseLocation, game: string): Promise<Checked<RecordFile>> {
  return inspect(location, (application) => application.get(Records).of(game));
}

export function verifyLedger(location: DatabaseLocation, onProgress?: AuditProgress): Promise<LedgerVerdict> {
  return inspect(location, (application) => application.get(LedgerAudit).run(onProgress));
}
