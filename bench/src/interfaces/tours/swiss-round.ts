import assert from 'node:assert/strict';
import type { Fixture, Landmarks } from '../landmarks';
import { reason, RESULT } from './fixtures';

/** Enters every result that the Swiss's open round lacks. The last one pairs and opens the next round. */
export async function finishSwissRound({ swiss }: Landmarks): Promise<void> {
  const { organiser, seasonId, round } = swiss;
  const currentRound = async (): Promise<{ number: number; fixtures: Fixture[] }> => {
    const query = `{ season(id: "${seasonId}") { currentRound { number fixtures { id status boards { game { status } } } } } }`;
    return Object(await organiser.look(query)).currentRound;
  };
  const enter = (fixtureId: string, mishap: object): Promise<unknown> =>
    organiser.prepare('recordFixtureMishap', { fixtureId, mishap, reason });

  const left = (await currentRound()).fixtures.filter(({ status }) => status !== 'FINISHED');
  for (const { id, boards } of left)
    if (boards[0]?.game?.status === 'PLAYING') await enter(id, { abandon: 1 });
  const last = left.pop();
  assert(last);
  await organiser.meter.timeChange('all but the last of a Swiss round’s outstanding results', async () => {
    for (const { id } of left) await enter(id, RESULT);
  });
  await organiser.send(
    'recordFixtureMishap',
    { fixtureId: last.id, mishap: RESULT, reason },
    'the result that opens a round of the Swiss',
  );
  assert.equal((await currentRound()).number, round + 1);
}
