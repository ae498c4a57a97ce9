import { isOpen, unfinishedFixtures } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { Invitations } from '../../../../apps/api/src/clubs/invitations';
import { TeamCommand } from '../../../../apps/api/src/clubs/team-command';
import { LeagueCommand } from '../../../../apps/api/src/leagues/commands/league-command';
import { SeasonCommand } from '../../../../apps/api/src/leagues/commands/season-command';
import type { SettingsChanges } from '../../../../apps/api/src/leagues/commands/settings-changes';
import { fixtureId } from '../../../../apps/api/src/leagues/ids';
import { leagueStream, seasonStream } from '../../../../apps/api/src/leagues/streams';
import { newId } from '../../../../apps/api/src/ledger/new-id';
import { FixturePlay, type Progress } from './fixtures';
import type { Hands } from './hands';
import { madeUpWord, signUp } from './people';

const PLAYERS_A_TEAM = 3;
const TEAMS_A_CLUB = 2;
const TEAMS = { league: 24, wordplay: 4 };
const ROUNDS_PLAYED = { league: 3, wordplay: 1, swiss: 5 };
const IN_THE_OPEN_ROUND: readonly Progress[] = ['provisional', 'called', 'playing', 'final', 'called'];

// Short games, so that a million events hold many results. The clock is slow, so that a kept world's games stay in play.
const clock = { per: 'hand', seconds: 86_400 } as const;
const WXYZAERDS = { game: 'wxyzaerds', length: 3, clock };
const WORDPLAY = { game: 'wordplay', boards: 1, playersASide: 2, length: 1, clock };

interface League {
  readonly id: string;
  readonly name: string;
  readonly organiser: string;
  readonly players: readonly string[];
}

/** Gives its players. */
export async function playLeague(hands: Hands, number: number): Promise<readonly string[]> {
  const league = await found(hands, `League ${number}`, TEAMS.league, {
    divisions: [{ relegated: 2 }, { promoted: 2 }],
    boardGroups: [{ ...WXYZAERDS, boards: 2 }],
  });
  await playTwoSeasons(hands, league, ROUNDS_PLAYED.league);
  return league.players;
}

export async function playWordplayLeague(hands: Hands, number: number): Promise<void> {
  const league = await found(hands, `Wordplay ${number}`, TEAMS.wordplay, { boardGroups: [WORDPLAY] });
  await playTwoSeasons(hands, league, ROUNDS_PLAYED.wordplay);
}

export async function playSwiss(hands: Hands, teams: number): Promise<void> {
  const league = await found(hands, 'Swiss', teams, {
    stages: [{ format: 'swiss', rounds: 9 }],
    boardGroups: [{ ...WXYZAERDS, boards: 1 }],
  });
  await playSeason(hands, league, ROUNDS_PLAYED.swiss);
}

async function found(hands: Hands, name: string, size: number, settings: SettingsChanges): Promise<League> {
  const [organiser = '', ...players] = await signUp(hands, name, 1 + size * PLAYERS_A_TEAM);
  const teams = Array.from({ length: size }, (_, place) => {
    const town = madeUpWord(hands, `${name}/town/${Math.floor(place / TEAMS_A_CLUB)}`);
    const division = 1 + (place % (settings.divisions?.length ?? 1));
    return { name: `${town} ${place + 1}`, clubName: `${town} Word Club`, division };
  });
  const request = { type: 'CreateLeague', name, template: 'league', settings, teams } as const;
  const { id } = await hands.send(LeagueCommand, organiser, newId(), request);
  const { entrants } = await hands.read(seasonStream, at((await hands.read(leagueStream, id)).seasons, 0));
  await Promise.all(
    entrants.map(async ({ team }, place) => {
      for (let seat = 0; seat < PLAYERS_A_TEAM; seat++) {
        const link = await hands.application.get(Invitations).link(team, seat === 0 ? 'captain' : 'player');
        const player = at(players, place * PLAYERS_A_TEAM + seat);
        await hands.send(TeamCommand, player, team, { type: 'JoinTeam', token: link?.value ?? '' });
      }
    }),
  );
  return { id, name, organiser, players };
}

async function playTwoSeasons(hands: Hands, league: League, roundsOfSecond: number): Promise<void> {
  await playSeason(hands, league, Infinity);
  await hands.send(LeagueCommand, league.organiser, league.id, { type: 'AddSeason' });
  await playSeason(hands, league, roundsOfSecond);
}

/** Plays the league's latest season to its end, or for so many rounds and a part of the next. */
async function playSeason(hands: Hands, league: League, rounds: number): Promise<void> {
  const { seasons } = await hands.read(leagueStream, league.id);
  const id = at(seasons, seasons.length - 1);
  await hands.send(SeasonCommand, league.organiser, id, { type: 'StartSeason' });
  for (let played = 0; played <= rounds; played++) {
    await hands.send(SeasonCommand, null, id, { type: 'AdvanceSeason' });
    const season = await hands.read(seasonStream, id);
    if (season.ending) return;
    const open = unfinishedFixtures(season).filter((fixture) => isOpen(season, fixture));
    if (open.length === 0) throw new Error(`${league.name} has stopped after ${played} rounds.`);
    await Promise.all(
      open.map(({ number }, place) => {
        const play = new FixturePlay(
          hands,
          fixtureId(id, number),
          `${league.name}/${seasons.length}/${number}`,
        );
        return play.play(played < rounds ? 'final' : at(IN_THE_OPEN_ROUND, place % IN_THE_OPEN_ROUND.length));
      }),
    );
  }
}
