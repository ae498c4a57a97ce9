import { ResolveField, Resolver } from '@nestjs/graphql';
import { Ledger } from '@spellkeeper/ledger';
import { Players, type Player } from '../accounts/players';
import { SYSTEM } from '../policy/actor';
import { gameStream } from './game-stream';
import type { GameNode } from './games';

@Resolver('Game')
export class GamePeopleResolver {
  constructor(
    private readonly ledger: Ledger,
    private readonly players: Players,
  ) {}

  @ResolveField()
  async people({ id, summary }: GameNode): Promise<Player[]> {
    // Whoever gave a seat up is among the senders, since nobody else can do that for them.
    const senders = (await this.ledger.history(gameStream, id)).map(({ sender }) => sender);
    const ids = new Set([...summary.seats.flatMap(({ player }) => player ?? []), ...senders]);
    ids.delete(SYSTEM.id);
    return Promise.all([...ids].map((player) => this.players.load(player)));
  }
}
