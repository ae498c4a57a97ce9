import { accept, at, fold, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { checkEntrants } from '../season/entries';
import { advance } from '../season/evolve';
import { faultInField, MOST_FIXTURES } from '../season/format';
import { strayFixtures } from '../season/knockout';
import {
  divisionPlan,
  ordinaryRounds,
  roundsIn,
  stageOf,
  stagePlan,
  teamsIn,
  type Entrant,
  type Season,
  type SeasonStage,
} from '../season/season';
import { fixtureCount } from '../season/set-up';
import { roundsToPair } from '../season/tables';
import { hasWithdrawn } from './absentees';
import { NOT_STARTED } from './position';
import { redraw } from './redraw';
import { pairAfresh } from './undoing-rounds';

export interface LateEntry extends Entrant {
  readonly reason: string;
}

/** A late entrant joins its division's first stage as the last seed, on 0. No round that has opened is paired again. */
export function enterLate(
  season: Season,
  { team, club, division, reason }: LateEntry,
): Decision<SeasonEvent> {
  if (!season.started) return NOT_STARTED;
  if (hasWithdrawn(season, team))
    return refuse('already-entered', 'That team has withdrawn. Reinstate it instead.');
  const refused = checkEntrants(season, [{ team, club, division }]);
  if (refused) return refused;
  const stage = stageOf(season, { division, stage: 1 });
  if (!stage || stage.lots || roundsIn(season, division).some(({ playOff }) => playOff)) {
    return refuse('too-late', 'The first stage has been played out, so it is too late to enter.');
  }
  const group = smallestGroup(season, stage);
  const entry: SeasonEvent[] = [
    { type: 'TeamEntered', team, club, division },
    { type: 'TeamEnteredLate', team, division, group, reason },
  ];
  const entered = fold(advance, season, entry);
  const fitted = checkSize(entered, division) ?? fitIn(entered, stage, group);
  return fitted.ok ? accept(...entry, ...fitted.events) : fitted;
}

function smallestGroup(season: Season, { groups }: SeasonStage): number {
  const sizes = groups.map((teams) => teams.filter((team) => !hasWithdrawn(season, team)).length);
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

function checkSize(season: Season, division: number): Refused | null {
  const fault = faultInField(divisionPlan(season, division), teamsIn(season, division).length);
  if (fault) return refuse('bad-field', `With another team, the season ${fault}`);
  return fixtureCount(season) > MOST_FIXTURES
    ? refuse('too-many-fixtures', `With another team, the season would have over ${MOST_FIXTURES} fixtures.`)
    : null;
}

function fitIn(season: Season, { division, stage }: SeasonStage, group: number): Decision<SeasonEvent> {
  const key = { division, stage };
  const plan = stagePlan(season, key);
  const rounds = ordinaryRounds(season, key);
  switch (plan.format) {
    case 'round-robin':
      return accept(...redraw(season, { ...key, group }, plan));
    case 'swiss': {
      const undone = pairAfresh(season, division);
      return undone.length > 0 || roundsToPair(season, key) > 0
        ? accept(...undone)
        : refuse(
            'too-late',
            `The last round has been paired. To let a team in, undo round ${at(rounds, rounds.length - 1).number} first.`,
          );
    }
    case 'knockout':
      // The last seed takes up a bye if there is one. Otherwise the bracket doubles, and every pairing changes.
      return rounds.length > 1 || strayFixtures(season, key).some(({ began }) => began)
        ? refuse('too-late', 'Play has begun, and the bracket has no bye left for another team to take.')
        : accept();
  }
}
