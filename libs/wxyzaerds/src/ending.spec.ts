import { wxyzaerds } from '.';
import {
  after,
  counted,
  game,
  hands,
  played,
  playOffCalled,
  proceed,
  resign,
  resigned,
} from './testing/table';
import { roll, rolled, runOutOfTime, started, submit, timedOut } from './testing/table';

const { result, scores, turn } = wxyzaerds;
const ranks = (state) => result(state).sides.map(({ rank }) => rank);
const types = (...names) => names.map((type) => ({ type }));
const times = (count, events) => Array(count).fill(events).flat();

describe('the end of a game', () => {
  it('comes when every player has had their hands, in order from the starter', () => {
    const last = game({ hands: 2 }, [0, 1, 2])(started(2), hands(1, 2, 3, 10, 20), rolled());
    last.when(submit('DOG', 1)).thenState((state) => {
      expect(state.sheet.map(({ number, seat }) => `${number}.${seat}`).join(' ')).toBe(
        '1.2 1.0 1.1 2.2 2.0 2.1',
      );
      expect([scores(state), ranks(state), result(state).winners]).toEqual([[22, 11, 11], [1, 2, 2], [0]]);
      expect(turn(state)).toBeNull();
    });
  });

  it.each([
    [4, 0],
    [5, 45],
    [9, 45],
    [10, 90],
  ])('gives a solo player with %i Truths %i, and only then', (truths, bonus) => {
    const last = game({ hands: truths }, [0])(started(), times(truths - 1, played(0)), rolled());
    expect(scores(last.state)).toEqual([0]);
    last.when(submit('')).thenState((state) => {
      expect(result(state)).toEqual({ winners: [0], sides: [{ score: bonus, rank: 1, left: false }] });
    });
  });

  it('adds up the seats of a side', () => {
    const { state } = game({ hands: 1 }, [0, 1, 0, 1])(started(), hands(30, 20, 1, 20), counted(0, 0, 0, 0));
    expect(result(state)).toMatchObject({ winners: [1], sides: [{ score: 31 }, { score: 40 }] });
  });

  it('takes no more commands', () =>
    game({ hands: 1 })(started(), hands(1, 2), counted(0, 0)).when(resign(1)).thenRefused('game-over'));
});

describe('a level game', () => {
  const given = game({ hands: 1 }, [0, 1, 2]);
  const level = [started(2), ...hands(9, 9, 4), counted(0, 0, 0)];
  const called = [...level, playOffCalled(1, [0, 2])];

  it('waits for the house to call a play-off between those at the top', () => {
    expect([turn(given(level).state).kind, result(given(level).state)]).toEqual(['house', null]);
    given(level).when(roll(2)).thenRefused('play-off-due');
    given(level)
      .when(proceed())
      .thenEvents(playOffCalled(1, [0, 2]));
    given(called).when(proceed()).thenRefused('not-level');
  });

  it('plays off in the same order, with a frozen pool, no tally and nothing added to the totals', () => {
    const last = given(called, played(5), rolled()).when(submit('WAND', 0));
    last.thenEvents({ type: 'HandSubmitted', points: 20 });
    last.thenState((state) => {
      expect([scores(state), ranks(state), result(state).winners]).toEqual([[9, 4, 9], [1, 3, 2], [0]]);
      expect(state.players[0].tally.truth).toBe(1);
    });
  });

  it('goes again with those still level', () =>
    given(started(), hands(9, 9, 9), counted(0, 0, 0), playOffCalled(1, [0, 1, 2]), hands(3, 7, 7))
      .when(proceed())
      .thenEvents(playOffCalled(2, [1, 2])));

  it('draws lots after ten hands', () => {
    const playOffs = (count) =>
      [...Array(count).keys()].flatMap((n) => [playOffCalled(n + 1, [0, 2]), ...hands(1, 1)]);
    given(level, playOffs(9))
      .when(proceed())
      .thenEvents(playOffCalled(10, [0, 2]));
    const history = after(given, [level, playOffs(10)], proceed());
    expect(history.at(-1)).toMatchObject({ type: 'LotsDrawn', sides: [0, 2] });
    expect(result(given(history).state).winners).toEqual([history.at(-1).winner]);
  });

  it('gives every seat of a level side a hand, and adds them', () => {
    const pairs = game({ hands: 1 }, [0, 1, 0, 1]);
    const { state } = pairs(
      started(),
      hands(1, 2, 3, 2),
      counted(0, 0, 0, 0),
      playOffCalled(1, [0, 1]),
      hands(9, 5, 0, 5),
    );
    expect(result(state).winners).toEqual([1]);
  });

  it('is won by the last player left in the play-off, and cannot be resigned by one outside it', () => {
    for (const history of [level, called]) {
      given(history)
        .when(resign(0))
        .thenState((state) => expect(ranks(state)).toEqual([3, 2, 1]));
      given(history).when(resign(1)).thenRefused('not-playing');
    }
  });

  it('stands under that option', () => {
    const { state } = game({ hands: 1, ties: 'stand' }, [0, 1, 2])(level);
    expect([result(state).winners, ranks(state)]).toEqual([
      [0, 2],
      [1, 3, 1],
    ]);
  });
});

describe('running out of time', () => {
  const given = game();

  it('scores 0 and keeps the Cobra face', () =>
    given(started(), rolled('WANDOGSET', 'growth'))
      .when(runOutOfTime())
      .thenState(({ sheet, players }) => {
        expect(sheet).toMatchObject([{ timedOut: true, points: 0 }]);
        expect(players[0].tally.growth).toBe(1);
      }));

  it('rolls for a player who had not, with the dice that they would have had', () =>
    given(started())
      .when(runOutOfTime())
      .thenEvents(after(given, [started()], roll()).at(-1), { type: 'HandTimedOut', seat: 0 }));

  it('forfeits the game the third time in a row', () => {
    const third = given(started(), times(2, [...timedOut(), ...played(0)]), rolled()).when(runOutOfTime());
    third.thenEvents(...types('HandTimedOut', 'PlayerForfeited', 'TalliesCounted'));
    third.thenState((state) =>
      expect(result(state)).toMatchObject({ winners: [1], sides: [{ left: true }, {}] }),
    );
  });

  it('counts again after a hand is played', () =>
    given(started(), times(2, [...timedOut(), ...played(0)]), hands(0, 0), rolled())
      .when(runOutOfTime())
      .thenEvents({ type: 'HandTimedOut' }));
});

describe('resigning', () => {
  const given = game({}, [0, 1, 2]);

  it('leaves the others to play on', () => {
    expect(given(started(), rolled(), resigned(0), hands(1, 1)).state.hand).toMatchObject({
      seat: 1,
      number: 2,
    });
    given(started(), resigned(0)).when(resign(0)).thenRefused('not-playing');
  });

  it('does not make the present player’s move stale', () =>
    expect(given(started(), resigned(2)).state.step).toBe(given(started()).state.step));

  it('places the first to leave last, whatever the scores', () =>
    given(started(), hands(50, 20, 1), resigned(0))
      .when(resign(1))
      .thenState((state) => expect(ranks(state)).toEqual([3, 2, 1])));

  it('loses the board for the whole side', () =>
    game({}, [0, 1, 0, 1])(started(), hands(50))
      .when(resign(2))
      .thenState((state) => expect(result(state).winners).toEqual([1])));

  it('leaves a solo game with no winner', () =>
    game(
      {},
      [0],
    )(started())
      .when(resign(0))
      .thenState((state) => expect(result(state).winners).toEqual([])));
});
