import { ResolveField, Resolver } from '@nestjs/graphql';
import { settingsChanged } from '@spellkeeper/competition';
import { Names } from '../../accounts/names';
import { Dockets, disputeNode } from '../../disputes/dockets';
import type { EntryNode } from '../../disputes/resolvers/entry.resolver';
import { Prose } from '../../ledger/prose';
import { fixtureId } from '../../leagues/ids';
import { Fixtures } from '../../leagues/records/fixtures';
import type { FixtureRecord } from '../../leagues/records/records';
import { SeasonStates } from '../../leagues/records/season-states';
import { SYSTEM } from '../../policy/actor';
import { SeasonHistories } from '../season-histories';
import type { Act } from './act';
import { SOURCES, type ActRecord } from './acts.projection';

export interface ActNode extends ActRecord {
  readonly season: string;
  readonly position: number;
}

function actOf({ kind, event }: ActNode): Act<ActRecord['event']> {
  const found = SOURCES.find(({ stream }) => stream.name === kind)?.acts[event.type];
  if (!found) throw new Error(`The log has no words for ${event.type}. Rebuild the read models.`);
  return found;
}

/** The id of the fixture that an act is about, if it is about one. */
function fixtureIn({ kind, id, event, season }: ActNode): string | undefined {
  if (typeof event.fixture === 'number') return fixtureId(season, event.fixture);
  return SOURCES.find(({ stream }) => stream.name === kind)?.fixtureOf?.(id);
}

@Resolver('OfficialAct')
export class ActResolver {
  constructor(
    private readonly states: SeasonStates,
    private readonly histories: SeasonHistories,
    private readonly fixtures: Fixtures,
    private readonly dockets: Dockets,
    private readonly names: Names,
    private readonly prose: Prose,
  ) {}

  @ResolveField()
  async summary(node: ActNode): Promise<string> {
    const { state: season } = await this.states.load(node.season);
    const name = (id: string): Promise<string> => this.names.load(id);
    const deed = await actOf(node).say(node.event, {
      season,
      id: node.id,
      name,
      fixture: async (number) => {
        const { home, away } = await this.fixtures.load(
          number ? fixtureId(node.season, number) : (fixtureIn(node) ?? ''),
        );
        return (await Promise.all([name(home), name(away)])).join(' v ');
      },
    });
    return `${node.sender === SYSTEM.id ? 'The server' : await name(node.sender)} ${deed}.`;
  }

  @ResolveField()
  async changes({ season, position, event }: ActNode): Promise<string[]> {
    if (event.type !== 'SettingsChanged') return [];
    const { stored, dated } = await this.histories.load(season);
    const [before, after] = dated
      .slice(0, stored.findIndex((other) => other.position === position) + 1)
      .flatMap(({ event }) => ('settings' in event ? event.settings : []))
      .slice(-2);
    return before && after ? settingsChanged(before, after) : [];
  }

  @ResolveField()
  reason({ event }: ActNode): Promise<string | null> | null {
    // Why line-ups closed is a code, and not the hash of anyone's words, so nothing is found for it.
    return typeof event.reason === 'string' ? this.prose.load(event.reason) : null;
  }

  @ResolveField()
  newDate(node: ActNode): number | null | undefined {
    return actOf(node).date?.(node.event);
  }

  @ResolveField()
  fixture(node: ActNode): Promise<FixtureRecord | null> | null {
    const id = fixtureIn(node);
    return id ? this.fixtures.find(id) : null;
  }

  @ResolveField()
  async ruling({ id, event }: ActNode): Promise<EntryNode | null> {
    const docket = event.type === 'RulingMade' ? await this.dockets.find(id) : null;
    const dispute = docket?.state.disputes.find(({ number }) => number === event.dispute);
    const made = dispute?.story.find((told) => told.type === 'RulingMade' && told.ruling === event.ruling);
    return docket && dispute && made
      ? { dispute: disputeNode(docket, dispute), event: made, at: made.at }
      : null;
  }
}
