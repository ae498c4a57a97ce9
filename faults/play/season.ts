import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '@spellkeeper/decider';
import type { Luck } from '../luck';
import { CLOCK } from './friendlies';
import { Game, POLL_MS } from './game';
import type { Person, World } from './person';

const TEAMS = ['A', 'B', 'C'];

/** A team's players are named for it, and the first is its captain. */
export const CAST = ['organiser', ...TEAMS.flatMap((team) => [1, 2, 3].map((place) => team + place))];

/** How often each thing must have happened in a season and its fixtures. */
export const ONCE_A_SEASON = {
  DutiesPlanned: 2,
  RoundOpened: 4,
  ModeratorAssigned: 4,
  FixtureOpened: 4,
  LineUpsCalled: 5,
  LineUpHandedIn: 10,
  BoardSeated: 9,
  BoardDecided: 9,
  ResultRecorded: 4,
  PlayOffCalled: 1,
  SeasonEnded: 1,
};

const SETTINGS = {
  boardGroups: [
    { wxyzaerds: {}, boards: 1, playersASide: 1, length: 1, clock: CLOCK },
    { wordplay: {}, boards: 1, playersASide: 2, length: 1, clock: CLOCK },
  ],
  lineUpWindowSeconds: CLOCK.seconds,
};

interface Named {
  readonly name: string;
}

interface Board {
  readonly isPlayOff: boolean;
  readonly homePlayers: Named[];
  readonly awayPlayers: Named[];
  readonly game: { readonly id: string };
}

interface Fixture {
  readonly lineUps: { id: string; team: Named; boardsToFill: { playersASide: number }[] }[];
  readonly boards: Board[];
}

interface Progress {
  readonly status: string;
  readonly rounds: { readonly fixtures: Fixture[] }[];
}

interface Created {
  readonly currentSeason: { id: string; teams: { name: string; invitations: { captainToken: string } }[] };
}

const PROGRESS = `query ($id: ID!) { season(id: $id) { status rounds { fixtures {
  lineUps { id team { name } boardsToFill { playersASide } }
  boards { isPlayOff homePlayers { name } awayPlayers { name } game { id } } } } } }`;

/** Does something that has consequences, and perhaps some harm before they can follow. */
export type Cause = (command: () => Promise<unknown>) => Promise<unknown>;

/**
 * Three teams, with a board of each game. A and B beat C and draw with each other, so they play off for the title. That
 * fixture is level too, and so is its play-off board after all ten play-off hands, which leaves it to lots.
 */
export class Season {
  private id = '';

  constructor(
    private readonly cast: readonly Person[],
    private readonly world: World,
    private readonly luck: Luck,
    private readonly cause: Cause,
  ) {}

  async play(name: string): Promise<void> {
    await this.setUp(name);
    await this.cause(() => this.person('organiser').send('startSeason', { seasonId: ['ID!', this.id] }));
    for (const round of [0, 1, 2, 3]) {
      const boards = await this.seat(round, 0);
      const resignations = await Promise.all(boards.map((board, place) => this.playUntilLost(board, place)));
      await at(resignations, 0)();
      // The third round's last board calls the title play-off, and the fourth's calls the play-off board.
      await (round < 2 ? at(resignations, 1)() : this.cause(at(resignations, 1)));
    }
    const decider = await this.join(at(await this.seat(3, 1), 2));
    await Promise.all([decider.play(() => false), decider.watch(this.person('organiser'))]);
    await this.until(({ status }) => status === 'ENDED');
  }

  private async setUp(name: string): Promise<void> {
    const { currentSeason } = await this.person('organiser').send<Created>(
      'createLeague',
      {
        name: ['String!', name],
        settings: ['SeasonSettingsInput', SETTINGS],
        teams: ['[NewTeamInput!]', TEAMS.map((team) => ({ name: team }))],
      },
      '... on League { currentSeason { id teams { name invitations { captainToken } } } }',
    );
    this.id = currentSeason.id;
    this.world.journal.seasons.push(this.id);
    const joining = currentSeason.teams.map(async ({ name, invitations }) => {
      for (const player of this.team(name))
        await player.send('joinTeam', { token: ['String!', invitations.captainToken] });
    });
    await Promise.all(joining);
  }

  /** Hands in both line-ups for one of a fixture's calls, and gives all its boards once they are seated. */
  private async seat(round: number, call: number): Promise<Board[]> {
    const fixtureIn = ({ rounds }: Progress): Fixture | undefined => rounds[round]?.fixtures[0];
    const called = await this.until((progress) => (fixtureIn(progress)?.lineUps.length ?? 0) > 2 * call);
    for (const { id, team, boardsToFill } of fixtureIn(called)?.lineUps.slice(2 * call) ?? []) {
      const ids = this.team(team.name).map((player) => player.id);
      const boards = boardsToFill.map(({ playersASide }) => ids.splice(0, playersASide));
      await this.person(`${team.name}1`).send('handInLineUp', {
        lineUpId: ['ID!', id],
        boards: ['[[ID!]!]!', boards],
      });
    }
    const seated = await this.until((progress) => fixtureIn(progress)?.boards.length === 2 + call);
    return fixtureIn(seated)?.boards ?? [];
  }

  /** Plays a few moves, and gives the way to resign: C always does, and otherwise each side does once. */
  private async playUntilLost(board: Board, place: number): Promise<() => Promise<unknown>> {
    const game = await this.join(board);
    const most = this.luck.between(2, 10);
    await game.play((moves) => moves >= most);
    const sides = [at(board.homePlayers, 0), at(board.awayPlayers, 0)];
    const loser = sides.find(({ name }) => name.startsWith('C')) ?? at(sides, place);
    return () => game.resign(this.person(loser.name));
  }

  private async join({ game: { id }, homePlayers, awayPlayers }: Board): Promise<Game> {
    const players = [...homePlayers, ...awayPlayers].map(({ name }) => this.person(name));
    const game = new Game(id, players, this.world, this.luck.of(id));
    await game.join();
    return game;
  }

  private async until(reached: (progress: Progress) => boolean): Promise<Progress> {
    for (; ; await sleep(POLL_MS, null, { signal: this.world.signal })) {
      const progress = await this.person('organiser').ask<Progress>(PROGRESS, { id: this.id });
      if (reached(progress)) return progress;
    }
  }

  private team(name: string): Person[] {
    return this.cast.filter((person) => person.name.startsWith(name));
  }

  private person(name: string): Person {
    return at(this.cast, CAST.indexOf(name));
  }
}
