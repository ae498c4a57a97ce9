import { upgraded, type EventCatalogue } from '@spellkeeper/decider/schema';
import type { ChainedEvent } from './chain';
import { faultAt, type Read } from './fault';

/** A file's event in today's form, once it is known to fit its schema. */
export function readChained(
  catalogue: EventCatalogue,
  stored: ChainedEvent,
): Read<{ readonly type: string }> {
  const definition = Object.hasOwn(catalogue, stored.type) ? catalogue[stored.type] : undefined;
  const body = definition && upgraded(definition, stored.schemaVersion, stored.body);
  if (!definition || !body) {
    const predicate = 'is of a kind or version that is not known here. It may come from a newer Spellkeeper.';
    return { ok: false, fault: faultAt(stored, 'newer-version', predicate) };
  }
  if (!definition.fits(body) || definition.secret !== (stored.salt !== null))
    return {
      ok: false,
      fault: faultAt(stored, 'against-the-rules', 'does not hold what such an event must.'),
    };
  return { ok: true, value: Object.assign({}, body, { type: stored.type }) };
}
