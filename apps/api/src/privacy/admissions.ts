import { Injectable } from '@nestjs/common';
import { Ledger, streamId } from '@spellkeeper/ledger';
import type { GraphqlContext } from '../graphql/context';
import type { Actor } from '../policy/actor';
import { report } from '../server/log';
import { firstPart } from './homes';
import type { Place } from './named-places';
import { Privacy } from './privacy';

/** The events by which someone can lose sight of something. */
const SHUTTING_OUT = [
  'VisibilitySet',
  'LeagueHidden',
  'PlayerLeft',
  'PlayerRemoved',
  'TeamRemoved',
  'DeputyRemoved',
];

/** Those by which someone can lose sight of one game, being no longer at its table. */
const UNSEATING = ['SeatLeft', 'ScorerNamed', 'WentToTable'];

type Verdict = boolean | Promise<boolean>;

interface Watch {
  readonly actor: Actor | null;
  readonly places: readonly Place[];
  end(): unknown;
}

/** Remembers what each operation has been let in to, and ends a subscription whose viewer is shut out. */
@Injectable()
export class Admissions {
  private known = new WeakMap<GraphqlContext, Map<string, Verdict>>();
  private readonly watches = new Set<Watch>();
  private reviewing = false;

  constructor(
    private readonly privacy: Privacy,
    ledger: Ledger,
  ) {
    ledger.feed.listenFor(SHUTTING_OUT, () => this.forget());
    ledger.feed.listenFor(UNSEATING, ({ stream }) => this.reviewGame(streamId(stream)));
  }

  /** Without a promise once it is known, since a season's page asks about each of its fixtures. */
  admits(context: GraphqlContext, { kind, id }: Place): Verdict {
    if (kind === 'season' || kind === 'fixture')
      return this.ask(context, { kind: 'season', id: firstPart(id) });
    if (kind !== 'game') return this.ask(context, { kind, id });
    return (
      this.known.get(context)?.get(`season ${firstPart(id)}`) === true || this.ask(context, { kind, id })
    );
  }

  async admitsAll(context: GraphqlContext, places: readonly Place[]): Promise<boolean> {
    return (await Promise.all(places.map((place) => this.admits(context, place)))).every(Boolean);
  }

  /** Nothing is added to the way that each message takes. */
  watch<Message>(
    actor: Actor | null,
    places: readonly Place[],
    messages: AsyncIterable<Message>,
  ): AsyncIterableIterator<Message> {
    const source = messages[Symbol.asyncIterator]();
    const end = async (): Promise<IteratorReturnResult<undefined>> => {
      this.watches.delete(watch);
      await source.return?.();
      return { done: true, value: undefined };
    };
    const watch = { actor, places, end };
    this.watches.add(watch);
    const watched = { next: source.next.bind(source), return: end, [Symbol.asyncIterator]: () => watched };
    return watched;
  }

  private ask(context: GraphqlContext, { kind, id }: Place): Verdict {
    const verdicts = this.known.get(context) ?? new Map<string, Verdict>();
    this.known.set(context, verdicts);
    const key = `${kind} ${id}`;
    const earlier = verdicts.get(key);
    if (earlier) return earlier;
    const asking = this.privacy
      .bars(context.actor, kind, id)
      .finally(() => verdicts.delete(key))
      .then((barred) => {
        if (!barred) verdicts.set(key, true);
        return !barred;
      });
    verdicts.set(key, asking);
    return asking;
  }

  private forget(): void {
    this.known = new WeakMap();
    if (this.reviewing) return;
    this.reviewing = true;
    queueMicrotask(() => {
      this.reviewing = false;
      for (const watch of this.watches) this.review(watch).catch(report);
    });
  }

  private reviewGame(game: string): void {
    for (const watch of this.watches)
      if (watch.places.some(({ id }) => id === game)) this.review(watch).catch(report);
  }

  private async review({ actor, places, end }: Watch): Promise<void> {
    const barred = await Promise.all(places.map(({ kind, id }) => this.privacy.bars(actor, kind, id)));
    if (barred.some(Boolean)) await end();
  }
}
