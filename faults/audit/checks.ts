import type { Journal } from '../play/journal';
import { ONCE_A_SEASON } from '../play/season';

export interface Stored {
  readonly stream: string;
  readonly type: string;
  readonly commandId: string;
  readonly ordinal: number;
  readonly hash: string;
  readonly body: { readonly timeLeft?: number[]; readonly number?: number };
}

/** Every stream's events, in order. */
type Streams = ReadonlyMap<string, readonly Stored[]>;

/** Gives a sentence for each time that its promise was broken. */
type Check = (streams: Streams, journal: Journal) => Iterable<string>;

// The harness sees a start or a stop a moment after the server does.
const TOLERANCE_MS = 1_000;

export const CHECKS = {
  *'answered once'(streams, { answers }) {
    const commands = groupBy([...streams.values()].flat(), ({ commandId }) => commandId);
    for (const { commandId, name, refusal, hashes } of answers) {
      const events = commands.get(commandId) ?? [];
      const times = events.filter(({ ordinal }) => ordinal === 0).length;
      const answer = `${name} ${commandId} was ${refusal ? `refused as ${refusal}` : 'accepted'}`;
      if (times !== (refusal ? 0 : 1)) yield `${answer}, and is stored ${times} times.`;
      else if (hashes && String(hashes) !== String(events.map(({ hash }) => hash)))
        yield `${answer} with other events than are stored.`;
    }
  },

  *'watched without a gap'(streams, { watched }) {
    for (const [game, heard] of watched) {
      if (heard.some((hash, place) => hash !== streams.get(`game/${game}`)?.[place]?.hash))
        yield `The spectator of ${game} did not hear its events once each and in order.`;
    }
  },

  *'everything ends'(streams, { excused }) {
    for (const [stream, events] of streams) {
      const [kind, id = ''] = stream.split('/');
      const open = (first: string, last: string): boolean => count(events, first) > count(events, last);
      if (kind === 'season' && open('SeasonStarted', 'SeasonEnded')) yield `${stream} never ended.`;
      if (kind === 'game' && open('GameCreated', 'GameEnded') && !excused.has(id))
        yield `${stream} never ended.`;
    }
  },

  *'followed through once'(streams, { seasons }) {
    for (const season of seasons) {
      const own = [...streams].filter(([name]) => /^(season|fixture)\//.test(name) && name.includes(season));
      const events = own.flatMap(([, events]) => events);
      for (const [type, wanted] of Object.entries(ONCE_A_SEASON)) {
        const found = count(events, type);
        if (found !== wanted) yield `season/${season} has ${found} of ${type}, not ${wanted}.`;
      }
    }
    for (const [stream, events] of streams) {
      const playOffs = events.filter(({ type }) => type === 'PlayOffCalled');
      if (stream.startsWith('game/') && playOffs.some(({ body }, place) => body.number !== place + 1))
        yield `${stream} skipped or repeated a play-off.`;
    }
  },

  *'no downtime counted'(streams, { answers, abandoned }) {
    // The first answer to each command, of the several that it may have had.
    const answered = new Map(answers.toReversed().map((answer) => [answer.commandId, answer]));
    for (const [stream, events] of streams) {
      if (!stream.startsWith('game/') || abandoned.has(stream.slice('game/'.length))) continue;
      if (events.some(({ type }) => type.endsWith('TimedOut')))
        yield `Somebody in ${stream} ran out of time.`;
      let lastSentAt = 0;
      let turn: { timeLeft: number[]; notBefore: number } | null = null;
      for (const {
        type,
        commandId,
        body: { timeLeft = [] },
      } of events) {
        const answer = answered.get(commandId);
        lastSentAt = answer?.sentAt ?? lastSentAt;
        if (type !== 'TurnBegan') continue;
        if (turn && answer) {
          const charged = Math.max(...turn.timeLeft.map((had, seat) => had - (timeLeft[seat] ?? 0)));
          const playable = Math.round(answer.answeredAt - turn.notBefore);
          if (charged > playable + TOLERANCE_MS)
            yield `A turn in ${stream} cost ${charged} ms, though it could be played for only ${playable}.`;
        }
        turn = { timeLeft, notBefore: lastSentAt };
      }
    }
  },
} satisfies Record<string, Check>;

export function count(events: readonly Stored[], type: string): number {
  return events.filter((event) => event.type === type).length;
}

export function groupBy(events: readonly Stored[], keyOf: (event: Stored) => string): Map<string, Stored[]> {
  const groups = new Map<string, Stored[]>();
  for (const event of events) {
    const group = groups.get(keyOf(event)) ?? [];
    group.push(event);
    groups.set(keyOf(event), group);
  }
  return groups;
}
