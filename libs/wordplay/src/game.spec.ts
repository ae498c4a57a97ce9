import { CATEGORIES, wordplay } from '.';
import {
  game,
  offer,
  proceed,
  puzzle,
  resign,
  round,
  rounds,
  runOutOfTime,
  set,
  throwDie,
  thrown,
  voidRound,
} from './testing/table';

const given = game();
const short = game({ turnsAsModerator: 1 });
const shortOfFour = game({ turnsAsModerator: 1 }, [0, 1, 2, 3]);
const seen = ({ state }) => wordplay.view(state, null);

describe('the game', () => {
  it('goes round the table three times, and is won on round wins', () => {
    const winners = [1, 2, 1, 1, 0, 1, 2, 0, 0];
    const moderators = winners.map(
      (_, played) => seen(given(rounds(...winners.slice(0, played)))).nextRound.moderator,
    );
    expect(moderators).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2]);
    expect(seen(given(rounds(...winners))).result).toEqual({
      winners: [1],
      sides: [
        { score: 3, rank: 2, left: false },
        { score: 4, rank: 1, left: false },
        { score: 2, rank: 3, left: false },
      ],
    });
  });

  it('says who moderates next while a round is played', () =>
    expect(seen(given(puzzle('HARP'))).nextRound).toMatchObject({
      number: 2,
      moderator: 1,
      guessers: [2, 0],
    }));
});

describe('categories', () => {
  const things = (count) => Array(count).fill(round('Things', 1));

  it('are free until the rounds left equal those unused', () => {
    expect(seen(given(things(2))).allowedCategories).toEqual(CATEGORIES);
    given(things(3))
      .when(set(0, 'Lute'))
      .thenRefused('category-owed', 'Countries, Cities and Towns, Animals');
  });

  it('can be added, but not in place of the seven', () => {
    const withFilms = game({ addedCategories: ['Films'] });
    withFilms()
      .when(set(0, 'Jaws', 'Films'))
      .thenState(({ round }) => expect(round.category).toBe('Films'));
    withFilms(round('Films', 1), round('Films', 2))
      .when(set(2, 'Jaws', 'Films'))
      .thenRefused('category-owed');
  });

  it('do not repeat in a game of fewer than seven rounds', () =>
    short(things(1)).when(set(1, 'Lute')).thenRefused('category-used', 'Things'));
});

describe('a play-off', () => {
  const twoLevel = rounds(1, 0, 1, 0);
  const allLevel = rounds(1, 2, 0);

  it('is called by the house', () => {
    expect(wordplay.turn(shortOfFour(twoLevel).state).kind).toBe('house');
    shortOfFour(twoLevel).when(throwDie(0)).thenRefused('play-off-due');
    shortOfFour(twoLevel)
      .when(proceed)
      .thenEvents({ type: 'PlayOffRoundCalled', number: 1, seats: [0, 1] });
  });

  it('is moderated by the next in rotation who is not in it, and only those level guess', () => {
    expect(seen(shortOfFour(twoLevel, proceed)).nextRound).toMatchObject({ moderator: 2, guessers: [0, 1] });
    expect(seen(shortOfFour(twoLevel, proceed, rounds([0, 1]), proceed)).nextRound.moderator).toBe(3);
    shortOfFour(twoLevel, proceed, puzzle('LUTE')).when(throwDie(3)).thenRefused('not-in-play-off');
  });

  it('passes over a player who has left, in looking for its Moderator', () => {
    const leftBeforeTheEnd = [rounds(1, 0, 1), resign(2), round('Animals', 0)];
    expect(seen(shortOfFour(leftBeforeTheEnd, proceed)).nextRound).toMatchObject({
      moderator: 3,
      guessers: [0, 1],
    });
  });

  it('is moderated by the house if everyone is level', () =>
    short(allLevel, proceed)
      .when(proceed)
      .thenState(({ round }) =>
        expect(round).toMatchObject({ playOff: true, setBy: 'house', guessers: [1, 2, 0] }),
      ));

  it('goes again for those who share its best score', () =>
    short(allLevel, proceed, rounds([0, 2]))
      .when(proceed)
      .thenEvents({ number: 2, seats: [0, 2] }));

  it('decides the game, and adds to nobody’s round wins', () => {
    const { result } = seen(shortOfFour(twoLevel, proceed, rounds(1)));
    expect(result.winners).toEqual([1]);
    expect(result.sides.slice(0, 2)).toMatchObject([
      { score: 2, rank: 2 },
      { score: 2, rank: 1 },
    ]);
  });

  it('is settled by lot after ten rounds', () => {
    const levelRounds = (count) => [twoLevel, Array(count).fill([proceed, rounds([0, 1])])];
    shortOfFour(levelRounds(9)).when(proceed).thenEvents({ number: 10 });
    shortOfFour(levelRounds(10))
      .when(proceed)
      .thenEvents({ type: 'WinnerDrawnByLot', seats: [0, 1] });
    expect(seen(shortOfFour(levelRounds(10), proceed)).result.winners).toHaveLength(1);
  });

  it('ends when all but one have left it', () =>
    expect(seen(shortOfFour(twoLevel, proceed, puzzle('LUTE'), resign(0))).result.winners).toEqual([1]));
});

describe('out of time', () => {
  it('a guesser offers nothing, and the throw is lost with the turn', () =>
    expect(given(puzzle('HARP'), thrown(6), runOutOfTime).state.round).toMatchObject({
      seat: 2,
      pips: null,
      offers: [],
    }));

  it('a Moderator’s round gets a house puzzle, which they neither guess nor know', () => {
    const { round, answer } = wordplay.view(given(runOutOfTime).state, 0);
    expect(round).toMatchObject({ moderator: 0, setBy: 'house', guessers: [1, 2] });
    expect(answer).toBeNull();
  });

  it('three times in a row forfeits, and an offer starts the count again', () => {
    const twiceEach = [puzzle('HARP'), Array(4).fill(runOutOfTime)];
    given(twiceEach)
      .when(runOutOfTime)
      .thenEvents({ type: 'OfferTimedOut' }, { type: 'PlayerLeftGame', seat: 1, reason: 'forfeited' });
    expect(given(twiceEach, thrown(1), offer(1, 'E')).state.players[1].timeOutsInARow).toBe(0);
  });

  it('a puzzle not set counts among the three', () =>
    given(puzzle('HARP'), Array(3).fill(runOutOfTime), {
      type: 'RoundWon',
      round: 1,
      answer: 'HARP',
      winners: [2],
    })
      .when(runOutOfTime)
      .thenEvents({ type: 'PuzzleTimedOut', moderator: 1 }, { type: 'PlayerLeftGame', seat: 1 }));
});

describe('leaving', () => {
  it('returns the leaver’s tiles to the pool, and passes their go', () =>
    expect(given(puzzle('HARP'), resign(1)).state.round).toMatchObject({
      seat: 2,
      pool: 92,
      held: [0, 0, 6],
    }));

  it('gives the house their turns as Moderator', () =>
    expect(seen(given(resign(0))).nextRound).toMatchObject({ moderator: 'house', guessers: [1, 2] }));

  it('does not stop a round that they have set', () =>
    expect(given(puzzle('HARP'), resign(0)).state.round.seat).toBe(1));

  it('is final', () => given(resign(1)).when(resign(1)).thenRefused('not-playing'));

  it('leaves the last player the winner, and the unfinished puzzle known', () => {
    const { result, rounds: played } = seen(given(rounds(1), puzzle('LUTE'), resign(1), resign(0)));
    expect(result).toMatchObject({ winners: [2], sides: [{ rank: 2 }, { rank: 3, score: 1 }, { rank: 1 }] });
    expect(played[1]).toMatchObject({ answer: 'LUTE', outcome: 'abandoned', winners: [] });
  });
});

describe('a void round', () => {
  it('is set again by the same Moderator, and gives its category back', () =>
    expect(seen(given(puzzle('HARP'), voidRound(1)))).toMatchObject({
      nextRound: { number: 2, moderator: 0 },
      unusedCategories: CATEGORIES,
    }));

  it('loses its win if it had ended, and is played after the round under way', () => {
    const view = seen(given(rounds(1), puzzle('LUTE'), voidRound(1)));
    expect(view).toMatchObject({ round: { moderator: 1 }, nextRound: { moderator: 0 } });
    expect(view.players[1].roundWins).toBe(0);
  });
});

describe('a league board', () => {
  const board = (options = {}) => game({ turnsAsModerator: 1, ...options }, [0, 1, 0, 1]);

  it('goes to the winner’s team, though the other has as many wins between them', () =>
    expect(seen(board()(rounds(1, 2, 1, 0))).result).toMatchObject({
      winners: [1],
      sides: [{ score: 1 }, { score: 2 }],
    }));

  it('needs no play-off between team-mates', () =>
    expect(seen(board()(rounds(2, 0, 0, 2))).result.winners).toEqual([0]));

  it('plays off level opponents, until those left are all of one team', () => {
    const level = board()(rounds(1, 2, 3, 0), proceed);
    expect(seen(level).nextRound.guessers).toHaveLength(4);
    expect(seen(board()(rounds(1, 2, 3, 0), proceed, rounds([1, 3]))).result.winners).toEqual([1]);
  });

  it('is lost by a resignation', () =>
    expect(seen(board()(rounds(1, 3), resign(3))).result).toMatchObject({
      winners: [0],
      sides: [{}, { left: true }],
    }));

  it('can have the neutral Moderator set every puzzle, or the house if they do not', () => {
    const neutral = board({ puzzlesSetBy: 'moderator' });
    expect(wordplay.turn(neutral().state)).toMatchObject({ kind: 'decision', seats: [] });
    neutral().when(set(0, 'Harp')).thenRefused('not-the-moderator');
    expect(neutral(set('moderator', 'Harp')).state.round).toMatchObject({
      setBy: 'moderator',
      guessers: [1, 2, 3, 0],
    });
    neutral(set('moderator', 'Harp')).when(throwDie('moderator')).thenRefused('moderator-cannot-guess');
    expect(neutral(runOutOfTime).state.round.setBy).toBe('house');
  });

  it('can have the house set them all, with the first go passing round', () => {
    const house = board({ puzzlesSetBy: 'house' });
    expect(wordplay.turn(house().state).kind).toBe('house');
    expect(house(rounds(1), proceed).state.round).toMatchObject({ setBy: 'house', guessers: [2, 3, 0, 1] });
  });
});
