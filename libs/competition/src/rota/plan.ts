import { junction, link, sendOne, type Junction } from './network';

/** A fixture that needs a team to moderate it. */
export interface Vacancy {
  readonly round: number;
  /** The teams that are neutral and able to serve. */
  readonly candidates: readonly { readonly team: string; readonly sameClub: boolean }[];
}

export interface RotaSoFar {
  /** Duties that are already given out. They stay as they are, and count towards evenness. */
  readonly duties: readonly { readonly round: number; readonly team: string }[];
  /** How many of a team's members will not be playing in a round. */
  freeMembers(team: string, round: number): number;
}

// The rulebook's aims as costs. Each outweighs all that the aims below it can add up to.
const UNEVEN = 1e11;
const SAME_CLUB = 1e7;
const PLAYING_MEANWHILE = 1e2;
const SAME_ROUND = 1;

/**
 * The team to moderate each vacancy, or null where none can. Picking fixture by fixture can leave the last ones
 * with only busy teams to choose from, so all are placed together, as a flow from fixtures through rounds to teams.
 */
export function planRota(
  vacancies: readonly Vacancy[],
  { duties, freeMembers }: RotaSoFar,
): (string | null)[] {
  const done = junction();
  const inStage = once((team: string) => {
    const given = duties.filter((duty) => duty.team === team).length;
    const stage = junction();
    link(stage, done, (load) => (given + load) * UNEVEN);
    return once((round: number) => inRound(team, round, stage));
  });

  function inRound(team: string, round: number, stage: Junction): Junction {
    const given = duties.filter((duty) => duty.team === team && duty.round === round).length;
    const free = freeMembers(team, round);
    const start = junction();
    link(start, stage, (load) => (given + load) * SAME_ROUND + (given + load < free ? 0 : PLAYING_MEANWHILE));
    return start;
  }

  const offers = vacancies.map(({ round, candidates }) => {
    const fixture = junction();
    const choices = candidates.map(({ team, sameClub }) => {
      const cost = sameClub ? SAME_CLUB : 0;
      return { team, way: link(fixture, inStage(team)(round), (load) => (load === 0 ? cost : Infinity)) };
    });
    sendOne(fixture, done);
    return choices;
  });
  return offers.map((choices) => choices.find(({ way }) => way.load > 0)?.team ?? null);
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
