import { randomUUID } from 'node:crypto';
import { at } from '@spellkeeper/decider';
import { awaited, captainOf, decided, gameOf, type Landmarks, type Thing } from '../landmarks';
import { open } from '../pages';
import type { Visitor } from '../visitor';

export const reason = 'It was agreed on the night.';
export const RESULT = { results: [{ board: 1, home: 120, away: 90 }] };

/** Fixtures of the Swiss, from their line-ups to their results. */
export async function tourFixtures({ spectator, swiss }: Landmarks, lap: number): Promise<void> {
  const { organiser, seasonId } = swiss;
  const [online, atTable] = [at(awaited(swiss), 2 * lap), at(awaited(swiss), 2 * lap + 1)];
  const captain = await captainOf(online.home, spectator);
  await captain.send('handInLineUp', { lineUpId: `${online.id}-0-home`, boards: [[captain.id]] });
  await organiser.send('closeLineUps', { fixtureId: online.id });
  const game = `${online.id}-1`;
  await captain.prepare('joinGame', { game, value: randomUUID() });
  await organiser.send('startGame', { game });
  await captain.send('resign', { game }, 'ends a fixture of the Swiss');

  await organiser.prepare('closeLineUps', { fixtureId: atTable.id });
  await spectator.meter.quiet();
  await organiser.send('sendToTable', { game: `${atTable.id}-1` });
  const entry = { fixtureId: atTable.id, mishap: RESULT, reason };
  await organiser.ask('FixtureMishapEffects', entry, 'Swiss');
  await organiser.send('recordFixtureMishap', entry, 'a result in the Swiss');

  const penalty = { seasonId, reason, mishap: { penalty: { teamId: online.home.id, matchPoints: 1 } } };
  await organiser.ask('SeasonMishapEffects', penalty, 'Swiss');
  await organiser.send('recordSeasonMishap', penalty, 'a penalty in the Swiss');

  await organiser.send('announce', { seasonId, text: 'Play begins at ten.' }, 'Swiss');
  const { position } = await spectator.look<{ position: number }>(
    `{ season(id: "${seasonId}") { position } }`,
  );
  await spectator.hear('SeasonChanged', { seasonId, after: position - 1 });
  await organiser.send('withdrawAnnouncement', { seasonId, number: lap + 1 });
  const { notices } = await captain.look<{ notices: { nodes: Thing[] } }>(
    '{ viewer { notices { nodes { id } } } }',
  );
  const { id } = at(notices.nodes, 0);
  await captain.send('readNotices', { ids: [id] });
  await captain.send('readNoticesUpTo', { id });
  await captain.hear('NoticesChanged', {});
}

async function previewed(judge: Visitor, ruling: object): Promise<object> {
  await judge.meter.quiet();
  const { digest } = await judge.prepare<{ digest: string }>('PreviewRuling', { ruling });
  return { ruling, reason, expecting: digest };
}

/** A result of the Swiss is disputed, changed, appealed against and closed. */
export async function tourDisputes({ spectator, swiss }: Landmarks, lap: number): Promise<void> {
  const { organiser, id: leagueId } = swiss;
  const fixture = at(decided(swiss), lap);
  const { id: fixtureId } = fixture;
  const [home, away] = [await captainOf(fixture.home, spectator), await captainOf(fixture.away, spectator)];
  const subject = { gameId: gameOf(fixture) };
  type Facts = { duty: { moderator: Thing }; outcome: { revision: number } };
  const facts = (): Promise<Facts> =>
    spectator.look(`{ fixture(id: "${fixtureId}") { duty { moderator { id } } outcome { revision } } }`);
  const moderator = await spectator.signIn((await facts()).duty.moderator.id);

  await home.send('confirmResult', { fixtureId, ...(await facts()).outcome });
  const dropped = await away.prepare<Thing>('raiseDispute', { subject, reason });
  await away.send('withdrawDispute', { disputeId: dropped.id });
  const { id: disputeId } = await away.send<Thing>('raiseDispute', { subject, reason });
  await home.send('answerDispute', { disputeId, answer: reason });
  await open(moderator, '/disputes/[id]', [disputeId]);
  await moderator.ask('DisputePage', { id: disputeId });
  await moderator.ask('NewRulingPage', { named: subject });
  const ruling = { disputeId, remedy: { kind: 'AWARD_FORFEIT', side: 0 } };
  await moderator.ask('PreviewRuling', { ruling }, 'Swiss');
  await moderator.send('makeRuling', await previewed(moderator, ruling), 'Swiss');
  await home.send('appealRuling', { disputeId, reason });
  await organiser.prepare(
    'makeRuling',
    await previewed(organiser, { disputeId, remedy: { kind: 'UPHOLD' } }),
  );
  await spectator.hear('DocketChanged', { docketId: fixtureId, after: 0 });
  await organiser.send('closeResult', { fixtureId, reason, ...(await facts()).outcome });
  await organiser.send('nameDeputy', { leagueId, playerId: moderator.id });
  await organiser.send('removeDeputy', { leagueId, playerId: moderator.id });
}
