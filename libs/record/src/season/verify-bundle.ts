import { auditEvent, fixtureOf, seasonRules, type Season, type SeasonEvent } from '@spellkeeper/competition';
import { seasonEvents } from '@spellkeeper/competition/schema';
import { at } from '@spellkeeper/decider';
import { followChain, type ChainedEvent } from '../chain';
import { difference } from '../difference';
import { damagedAt, signatureFault, type SignedFile } from '../envelope';
import { fault, faultAt, type Fault, type Read } from '../fault';
import { readChained } from '../read-event';
import { UNKNOWN_SIGNER, type Unchecked } from '../unchecked';
import { rejected, type Verdict } from '../verdict';
import { addUpTo, tablesOf, type BundledTable } from './bundle';
import { bundledEvent, seasonBundle, type BundledFixture } from './schema';

/** What a valid bundle shows. */
export interface ProvedSeason {
  readonly id: string;
  readonly league: string;
  readonly events: number;
  /** The time of its last event. */
  readonly upTo: number;
  readonly tables: readonly BundledTable[];
}

const LEFT_TO_TRUST: readonly Unchecked[] = [
  {
    code: 'games',
    message:
      'The games behind the results. Each has a record of its own, which can be checked against this bundle.',
  },
  {
    code: 'officials',
    message: 'That the pairings were fair, and that officials had the right to do what they did.',
  },
];

const SECRET_EVENTS = Object.entries(seasonEvents).flatMap(([type, { secret }]) => (secret ? type : []));
const OUT_OF_PLACE = 'cannot come at this point in a season.';

/** Checks a season's chain, lots and endings, and works its tables out again. */
export function verifyBundle(file: SignedFile, expectedSigner?: string): Verdict {
  const { signer, names } = file;
  const { data: bundle, error } = seasonBundle.safeParse(file.content);
  if (!bundle) return { ...rejected(damagedAt(error.issues)), signer };
  const chain = followChain(`season/${bundle.season}`, bundle.events, bundledEvent);
  const found: Read<Recomputed> = chain.fault ? { ok: false, fault: chain.fault } : recompute(chain.sound);
  const faults = [
    found.ok
      ? (boardsFault(found.value.season, bundle.fixtures) ?? tablesFault(bundle.tables, found.value.tables))
      : found.fault,
    signatureFault(file, expectedSigner),
  ].flatMap((each) => each ?? []);
  if (!found.ok || faults.length > 0) return { ...rejected(...faults), signer };

  const { season, tables } = found.value;
  const events = chain.sound.length;
  return {
    valid: true,
    winners: season.ending?.champion ? [season.ending.champion] : [],
    faults,
    signer,
    unchecked: expectedSigner === undefined ? [...LEFT_TO_TRUST, UNKNOWN_SIGNER] : LEFT_TO_TRUST,
    game: null,
    season: {
      id: bundle.season,
      league: season.league,
      events,
      upTo: at(chain.sound, events - 1).at,
      tables,
    },
    names,
  };
}

interface Recomputed {
  readonly season: Season;
  readonly tables: readonly BundledTable[];
}

function recompute(events: readonly ChainedEvent[]): Read<Recomputed> {
  let season: Season | null = null;
  let current = at(events, 0);
  const against = (predicate: string): Read<never> => ({
    ok: false,
    fault: faultAt(current, 'against-the-rules', predicate),
  });
  try {
    for (current of events) {
      if (current.bodyDigest) {
        if (SECRET_EVENTS.includes(current.type)) continue;
        return against('is sealed, though it can be no secret.');
      }
      const read = readChained(seasonEvents, current);
      if (!read.ok) return read;
      // It has just been checked against the season's catalogue.
      const event = read.value as SeasonEvent;
      if ((event.type === 'SeasonCreated') !== (season === null)) return against(OUT_OF_PLACE);
      const wrong = season && auditEvent(season, event);
      if (wrong) return against(wrong);
      season = seasonRules.evolve(season, event);
    }
    if (season) return { ok: true, value: { season, tables: tablesOf(season) } };
  } catch {
    // The rules take a sound history for granted, and throw on one that names a fixture or a stage that there is not.
  }
  return against(OUT_OF_PLACE);
}

function boardsFault(season: Season, fixtures: readonly BundledFixture[]): Fault | null {
  const wrong = fixtures.find(({ number, boards }) => !addUpTo(boards, fixtureOf(season, number)?.result));
  return wrong
    ? fault('against-the-rules', `The boards of fixture ${wrong.number} do not add up to its result.`)
    : null;
}

function tablesFault(stated: unknown, tables: readonly BundledTable[]): Fault | null {
  const found = difference(stated, tables, 'tables');
  return (
    found &&
    fault(
      'against-the-rules',
      `Its table has ${found.recorded} for ${found.field}, but its results give ${found.expected}.`,
    )
  );
}
