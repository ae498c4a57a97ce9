import { moderatingTeams, roundRobin } from '@spellkeeper/competition';
import { counted } from '@spellkeeper/decider';
import { readEntrants } from '@spellkeeper/sheets';
import { Mistake } from './mistake';
import { print, printJson } from './output';
import { readSheetFile } from './sheet-file';

const MOST_TEAMS = 200;

export interface ScheduleOptions {
  readonly double: boolean;
  readonly json: boolean;
}

export async function scheduleFile(path: string, { double, json }: ScheduleOptions): Promise<void> {
  const teams = await readSheetFile(path, readEntrants);
  if (teams.length < 2 || teams.length > MOST_TEAMS) {
    throw new Mistake(
      `${path} has ${counted(teams.length, 'team')}, and a round robin takes from 2 to ${MOST_TEAMS}.`,
    );
  }
  const rounds = roundRobin(teams, { double });
  const pairings = rounds.flatMap(({ pairs }, index) => pairs.map((pair) => ({ round: index + 1, ...pair })));
  const moderators = moderatingTeams(teams, pairings);
  const fixtures = pairings.map((pairing, index) => ({
    ...pairing,
    moderatorTeam: moderators[index] ?? null,
  }));
  if (json) return printJson({ fixtures });

  const described = rounds.map(({ resting }, index) => [
    `Round ${index + 1}`,
    ...fixtures
      .filter(({ round }) => round === index + 1)
      .map(
        ({ home, away, moderatorTeam }) =>
          `  ${home} v ${away}, moderated by ${moderatorTeam ?? 'the organiser, as no team is neutral'}`,
      ),
    ...(resting ? [`  Resting: ${resting}`] : []),
  ]);
  print(described.map((lines) => lines.join('\n')).join('\n\n'));
}
