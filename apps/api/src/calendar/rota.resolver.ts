import { ResolveField, Resolver } from '@nestjs/graphql';
import { fixtureOf, isSwappable, standingSwaps, swapChoices, type Away } from '@spellkeeper/competition';
import { Players, type Player } from '../accounts/players';
import { Teams } from '../clubs/teams';
import type { GraphqlContext } from '../graphql/context';
import { fixtureId } from '../leagues/ids';
import { Fixtures } from '../leagues/records/fixtures';
import { Leagues } from '../leagues/records/leagues';
import type { FixtureRecord } from '../leagues/records/records';
import { SeasonStates } from '../leagues/records/season-states';
import type { SeasonNode } from '../leagues/records/seasons';
import { captainsAmong, holderOfDuty } from './roles';

const MOST_CHOICES = 100;
const MOST_DUTIES = 30;

interface SwapNode {
  readonly offered: FixtureRecord;
  readonly wanted: FixtureRecord;
  readonly viewerCanAgree: boolean;
}

@Resolver('Season')
export class SeasonRotaResolver {
  constructor(
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly leagues: Leagues,
    private readonly teams: Teams,
    private readonly players: Players,
  ) {}

  @ResolveField()
  async away(
    { id, league }: SeasonNode,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<(Omit<Away, 'player'> & { player: Player })[]> {
    const seesAll = await this.leagues.permits('NoteAway', league, actor);
    const spells = (await this.states.load(id)).state.away
      .filter(({ player, until }) => until > Date.now() && (seesAll || player === actor?.id))
      .sort((one, other) => one.from - other.from);
    return Promise.all(
      spells.map(async (away) => ({ ...away, player: await this.players.load(away.player) })),
    );
  }

  @ResolveField()
  async swaps({ id }: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<SwapNode[]> {
    if (!actor) return [];
    const { state } = await this.states.load(id);
    const holds = async (fixture: number): Promise<boolean> =>
      (await holderOfDuty(state, fixture, captainsAmong(this.teams))) === actor.id;
    const load = (fixture: number): Promise<FixtureRecord> => this.fixtures.load(fixtureId(id, fixture));
    const swaps = standingSwaps(state).map(async ({ fixture, other }) => {
      const [offers, viewerCanAgree] = await Promise.all([holds(fixture), holds(other)]);
      return offers || viewerCanAgree
        ? { offered: await load(fixture), wanted: await load(other), viewerCanAgree }
        : [];
    });
    return (await Promise.all(swaps)).flat();
  }

  @ResolveField()
  async viewerDuties({ id }: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<FixtureRecord[]> {
    if (!actor) return [];
    const [{ state }, captained] = await Promise.all([
      this.states.load(id),
      this.teams.captainedBy(actor.id),
    ]);
    const held = state.fixtures.filter(
      ({ standing, result, duty }) =>
        standing === 'counts' &&
        !result &&
        (duty?.player ? duty.player === actor.id : captained.some((team) => team.id === duty?.team)),
    );
    return this.fixtures.numbered(id, held.slice(0, MOST_DUTIES));
  }

  @ResolveField()
  async viewerCanNoteAway(
    { teams, ending }: SeasonNode,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<boolean> {
    if (!actor || ending) return false;
    return (await this.teams.joinedBy(actor.id)).some(({ id }) => teams.includes(id));
  }
}

@Resolver('Fixture')
export class FixtureRotaResolver {
  constructor(
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly leagues: Leagues,
    private readonly teams: Teams,
  ) {}

  @ResolveField()
  async viewerCanSwapDuty(
    { season, number }: FixtureRecord,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<boolean> {
    const { state } = await this.states.load(season);
    if (!actor || !isSwappable(fixtureOf(state, number))) return false;
    if (await this.leagues.permits('SwapDuties', state.league, actor)) return true;
    return (await holderOfDuty(state, number, captainsAmong(this.teams))) === actor.id;
  }

  @ResolveField()
  async swapChoices({ season, number }: FixtureRecord): Promise<FixtureRecord[]> {
    const { state } = await this.states.load(season);
    const nearest = swapChoices(state, number).slice(0, MOST_CHOICES);
    return this.fixtures.numbered(
      season,
      nearest.sort((one, other) => one.round - other.round),
    );
  }
}
