import { accepted, hearing, outboxFor, refused, resending, unsent } from './outbox';

const queued = (commandId, step, type = 'Move') => ({ commandId, step, entry: { type }, words: '' });
const events = (...commandIds) => commandIds.map((commandId) => ({ commandId }));
const ids = (queue) => queue.map(({ commandId }) => commandId);

const outbox = {
  game: 'g',
  heard: events('created'),
  queue: [queued('a', 0), queued('b', 1, 'Undo'), queued('c', 2)],
  delivered: [],
  refusal: null,
};

it('sends an accepted entry no more, but keeps it until its events have come', () => {
  const answered = accepted(outbox, 'a', 3);
  expect([ids(unsent(answered)), ids(answered.queue)]).toEqual([
    ['b', 'c'],
    ['a', 'b', 'c'],
  ]);
  expect(ids(hearing(answered, events('created', 'a', 'a')).queue)).toEqual(['b', 'c']);
});

it('learns from the events that an entry was made, if its answer was lost', () => {
  expect(hearing(refused(outbox, 'a', 'Stale.'), events('created', 'a'))).toMatchObject({
    queue: { length: 2 },
    refusal: null,
  });
});

it('does not forget events on hearing an older page’s', () => {
  expect(hearing(outbox, []).heard).toEqual(outbox.heard);
});

it('holds everything after a refusal, whatever else is heard, and numbers it afresh to send again', () => {
  const held = hearing(refused(outbox, 'a', 'Stale.'), events('created', 'another phone'));
  expect(held).toMatchObject({ queue: outbox.queue, refusal: 'Stale.' });
  const again = resending(held, [queued('s', 0, 'Start'), ...held.queue], 7);
  expect(again).toMatchObject({ queue: [{ step: 7 }, { step: 7 }, { step: 8 }, { step: 9 }], refusal: null });
});

it('holds what was typed for a board’s earlier game', () => {
  expect(outboxFor('g2', outbox)).toEqual({
    game: 'g2',
    heard: [],
    queue: outbox.queue,
    delivered: [],
    refusal: expect.any(String),
  });
});

describe('when the server has gone back to a backup', () => {
  const when = (at, ...commandIds) => events(...commandIds).map((event) => ({ ...event, at }));
  const backedUp = when('2026-03-01T19:00:00.000Z', 'created', 'a');
  const lost = [...backedUp, ...when('2026-03-01T19:05:00.000Z', 'b', 'b')];
  const restored = [...backedUp, ...when('2026-03-01T19:30:00.000Z', 'new seed')];
  const held = hearing(accepted(hearing(outbox, lost), 'c', 9), restored);

  it('follows its shorter history, and holds the entries that it lacks', () => {
    expect(ids(unsent(held))).toEqual(['b', 'c']);
    expect(held).toMatchObject({ heard: restored, refusal: expect.stringContaining('backup') });
  });

  it('is not led back by a page from before', () => {
    expect(hearing(held, lost)).toEqual(held);
  });
});
