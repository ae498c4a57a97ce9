import { ResolveField, Resolver } from '@nestjs/graphql';
import { reversalOf, type StoryEvent } from '@spellkeeper/disputes';
import { Players, type Player } from '../../accounts/players';
import { Prose } from '../../ledger/prose';
import type { DisputeNode } from '../dockets';
import { fieldsOf } from '../rulings/remedy-fields';
import { Scenes } from '../scenes';
import { describeEntry, describeRemedy } from '../wording';

export interface EntryNode {
  readonly dispute: DisputeNode;
  readonly event: StoryEvent;
  readonly at: number;
}

@Resolver('DisputeEntry')
export class EntryResolver {
  constructor(
    private readonly scenes: Scenes,
    private readonly players: Players,
    private readonly prose: Prose,
  ) {}

  @ResolveField()
  async summary({ event }: EntryNode): Promise<string> {
    return describeEntry(
      event,
      (await this.doers(event)).map(({ name }) => name),
    );
  }

  @ResolveField()
  words({ event }: EntryNode): Promise<string | null> | null {
    if ('answer' in event) return this.prose.load(event.answer);
    return 'reason' in event ? this.prose.load(event.reason) : null;
  }

  @ResolveField()
  async order({ dispute, event }: EntryNode): Promise<string | null> {
    if (!('remedy' in event)) return null;
    return describeRemedy(dispute, event.remedy, await this.scenes.of(dispute.docket.id, dispute.subject));
  }

  @ResolveField()
  async ruling({ dispute, event }: EntryNode): Promise<object | null> {
    if (event.type !== 'RulingMade') return null;
    return {
      number: event.ruling,
      remedy: fieldsOf(event.remedy),
      by: await this.doers(event),
      capacity: event.capacity,
      isReversed: reversalOf(dispute, event.ruling) !== null,
    };
  }

  private doers(event: StoryEvent): Promise<Player[]> {
    const ids = 'by' in event ? [event.by].flat() : [];
    return Promise.all(ids.map((id) => this.players.load(id)));
  }
}
