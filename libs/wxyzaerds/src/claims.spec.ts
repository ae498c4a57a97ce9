import { wxyzaerds } from '.';
import { after, answer, claim, game, rerollCobra, rerollLetters, resign } from './testing/table';
import { rolled, runOutOfTime, started, submit, withdraw } from './testing/table';

const friendly = game({}, [0, 1, 2]);
const league = game({ moderated: true }, [0, 1, 2]);
const opening = [started(), rolled()];
const claimed = (given, ...commands) => given(after(given, opening, claim('SNOD', 'SNOD'), ...commands));
const types = (...names) => names.map((type) => ({ type }));

describe('making a claim', () => {
  it('records the layout with what it would score, and waits for the opponents', () => {
    const made = friendly(opening).when(claim('SNOD', 'snod'));
    const formations = [{ text: 'SNOD', kind: 'word', list: 'claim', points: 9 }];
    made.thenEvents({ type: 'WordClaimed', word: 'SNOD', layout: 'SNOD', formations, points: 9 });
    made.thenState((state) => {
      expect(wxyzaerds.turn(state)).toMatchObject({ kind: 'decision', seats: [1, 2] });
      expect(wxyzaerds.scores(state)).toEqual([0, 0, 0]);
    });
  });

  it.each([
    ['DOG', 'DOG', 'word', 'claim-not-needed'],
    ['WAND', 'WAND', 'wizard-word', 'claim-not-needed'],
    ['DOG', 'TRUTH', 'wizard-word', 'cobra-word-claimed'],
    ['DOG', 'SNOD', 'word', 'claim-not-laid'],
    ['SNOD.TWG', 'SNOD', 'word', 'unknown-word'],
    ['SN', 'SN', 'word', 'run-too-short'],
    ['SNOD', 'SN OD', 'word', 'bad-claim'],
    ['SNOD', 'SNOD', 'spell', 'bad-claim'],
  ])('refuses %s claiming %s as a %s', (layout, word, as, code) =>
    friendly(opening)
      .when(claim(layout, word, as))
      .thenRefused(code),
  );

  it('is refused in a game without claims', () =>
    game({ claims: false })(opening).when(claim('SNOD', 'SNOD')).thenRefused('claims-not-allowed'));

  it('holds up the hand', () => claimed(friendly).when(submit('DOG')).thenRefused('claim-open'));
});

describe('answering', () => {
  it('scores the hand once all the opponents accept', () => {
    claimed(friendly).when(answer(1, true)).thenEvents({ type: 'ClaimAnswered' });
    claimed(friendly, answer(1, true))
      .when(answer(2, true))
      .thenEvents(...types('ClaimAnswered', 'ClaimAccepted'), { type: 'HandSubmitted', seat: 0, points: 9 });
  });

  it('leaves the step alone while other opponents are still to answer', () => {
    expect(claimed(friendly, answer(1, true)).state.step).toBe(claimed(friendly).state.step);
    expect(claimed(friendly).state.step).toBeGreaterThan(friendly(opening).state.step);
  });

  it('turns it down on one rejection where there is no Moderator', () =>
    claimed(friendly)
      .when(answer(2, false))
      .thenEvents(...types('ClaimAnswered', 'ClaimTurnedDown')));

  it('passes a rejected claim to the Moderator, within the same decision', () => {
    const referred = claimed(league, answer(2, false));
    expect(wxyzaerds.turn(referred.state)).toEqual({ ...wxyzaerds.turn(claimed(league).state), seats: [] });
    referred.when(answer(1, true)).thenRefused('claim-with-moderator');
    referred
      .when(answer('moderator', true))
      .thenEvents(...types('ClaimAnswered', 'ClaimAccepted', 'HandSubmitted'));
    referred.when(answer('moderator', false)).thenEvents(...types('ClaimAnswered', 'ClaimTurnedDown'));
  });

  it('lets the Moderator decide when the opponents say nothing', () =>
    claimed(league)
      .when(answer('moderator', true))
      .thenEvents(...types('ClaimAnswered', 'ClaimAccepted', 'HandSubmitted')));

  it('takes no answer from the claimant, a team-mate, an absent Moderator, or twice', () => {
    claimed(friendly).when(answer(0, true)).thenRefused('not-an-opponent');
    claimed(game({}, [0, 1, 0, 1]))
      .when(answer(2, true))
      .thenRefused('not-an-opponent');
    claimed(friendly).when(answer('moderator', true)).thenRefused('no-moderator');
    claimed(friendly, answer(1, true)).when(answer(1, false)).thenRefused('claim-already-answered');
    friendly(opening).when(answer(1, true)).thenRefused('no-open-claim');
  });

  it('does not wait for an opponent who resigns', () =>
    claimed(friendly, answer(1, true))
      .when(resign(2))
      .thenEvents(...types('PlayerResigned', 'ClaimAccepted', 'HandSubmitted')));

  it('accepts a solo player’s claim at once, unless there is a Moderator to ask', () => {
    game(
      {},
      [0],
    )(opening)
      .when(claim('SNOD', 'SNOD'))
      .thenEvents(...types('WordClaimed', 'ClaimAccepted', 'HandSubmitted'));
    game({ moderated: true }, [0])(opening).when(claim('SNOD', 'SNOD')).thenEvents({ type: 'WordClaimed' });
  });
});

describe('afterwards', () => {
  it.each([
    ['turned-down', answer(1, false)],
    ['lapsed', runOutOfTime()],
    ['withdrawn', withdraw()],
  ])('lets the player lay out again, and no more, when it is %s', (status, command) => {
    const hand = claimed(friendly, command);
    expect(wxyzaerds.turn(hand.state)).toEqual(wxyzaerds.turn(friendly(opening).state));
    hand.when(submit('SNOD')).thenRefused('unknown-word');
    hand.when(claim('SNAG', 'SNAG')).thenRefused('already-claimed');
    hand.when(rerollCobra()).thenRefused('reroll-after-claim');
    hand.when(rerollLetters(0)).thenRefused('reroll-after-claim');
    hand.when(submit('DOG')).thenState(({ sheet }) => {
      expect(sheet).toMatchObject([
        { points: 8, claim: { status, submission: { layout: 'SNOD', points: 9 } } },
      ]);
    });
  });

  it('lets only the claimant withdraw', () =>
    claimed(friendly).when(withdraw(1)).thenRefused('not-your-claim'));

  it('keeps an accepted Wizard Word for everyone, and grows the pool with it', () => {
    const given = game();
    const history = after(given, opening, claim('DOG', 'DOG', 'wizard-word'), answer(1, true));
    expect(history.at(-1).type).toBe('DieAdded');
    given(history, rolled('WANDOGSETA'))
      .when(submit('DOG', 1))
      .thenEvents({ formations: [{ kind: 'wizard-word', list: 'claim', points: 13 }] }, { type: 'DieAdded' });
  });
});
