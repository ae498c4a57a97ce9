import { at } from '@spellkeeper/decider';
import { captainOf, type Landmarks, type Thing } from '../landmarks';
import { open } from '../pages';

export async function tourCalls({ spectator, swiss }: Landmarks, lap: number): Promise<void> {
  const { home, away } = at(swiss.fixtures, lap);
  const [caller, rival] = [await captainOf(home, spectator), await captainOf(away, spectator)];
  const teamMate = await spectator.signIn(at(home.roster, 1).id);
  const codes = { responseCode: 'Echo', audience: 'ANYONE', wantsToBeFound: true };
  const ending = 'a'.repeat(lap);
  await caller.send('setCallCodes', { ...codes, teamId: home.id, callCode: `Hoot${ending}` });
  await rival.prepare('setCallCodes', { ...codes, teamId: away.id, callCode: `Croak${ending}` });
  await teamMate.hear('CallingChanged', {}, () => rival.prepare('makeCall', { teamId: away.id }));
  await caller.send('makeCall', { teamId: home.id });

  type Call = Thing & { answers: (Thing & { team: Thing | null })[] };
  const { call } = await caller.look<{ call: Call }>('{ viewer { call { id answers { id team { id } } } } }');
  await teamMate.send('answerCall', { callId: call.id });
  const answerId = call.answers.find(({ team }) => team?.id === away.id)?.id;
  const terms = { callId: call.id, answerId, boards: 2, hands: 3 };
  const { id: friendlyId } = await caller.send<Thing>('proposeFriendly', terms);
  await rival.send('agreeFriendly', { friendlyId });
  await open(caller, '/friendlies/[id]', [friendlyId]);
  await caller.ask('FriendlyPage', { id: friendlyId });
  await teamMate.send('takeFriendlySeat', { friendlyId, board: 2, side: 0 });
  await teamMate.send('freeFriendlySeat', { friendlyId, board: 2, side: 0 });
  await caller.send('dropFriendly', { friendlyId });
}
