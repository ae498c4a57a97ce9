import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuse } from '@spellkeeper/decider';
import type { Outcome } from '@spellkeeper/ledger';
import type { BotLevel } from '@spellkeeper/solver';
import { hireBot } from '../bots/house-bots';
import { belongsToClub } from '../clubs/membership';
import { Dictionaries } from '../dictionary/dictionaries';
import { CommandGate } from '../ledger/command-gate';
import { LedgerCommand } from '../ledger/ledger-command';
import { guestMark } from '../policy/actor';
import { kindOf } from './game-kinds';
import { GameMaker, type Terms } from './game-maker';
import { gameStream } from './game-stream';
import { barToRematch } from './rematch';
import { TableSeats, type TableInput } from './table/table-seats';

export class CreateFriendly extends LedgerCommand<
  Terms & {
    readonly type: 'CreateFriendly';
    readonly people: number;
    readonly bots: number;
    readonly botLevel: BotLevel;
    readonly club?: string | null;
    readonly dictionary?: string | null;
    readonly table?: TableInput | null;
    readonly rematchOf?: string | null;
  }
> {}

@CommandHandler(CreateFriendly)
export class CreateFriendlyHandler implements ICommandHandler<CreateFriendly> {
  constructor(
    private readonly gate: CommandGate,
    private readonly maker: GameMaker,
    private readonly dictionaries: Dictionaries,
    private readonly tableSeats: TableSeats,
  ) {}

  execute(command: CreateFriendly): Promise<Outcome> {
    const { rules, options, clock, bots, club, dictionary, table, rematchOf } = command.body;
    const people = table?.players.length ?? command.body.people;
    return this.gate.run(command, gameStream, {
      roles: () => [],
      decide: async (existing, actor, transaction) => {
        if (rematchOf) {
          const noRematch = barToRematch((await transaction.read(gameStream, rematchOf))?.summary, actor);
          if (noRematch) return noRematch;
          if (existing) return refuse('rematch-offered', 'A rematch has been offered already.');
        }
        if (club && !(await belongsToClub(transaction, club, actor)))
          return refuse(
            'not-in-club',
            'Only a club’s secretary and its players can start a game in its name.',
          );
        // Its club or its Dictionary's owner decides who sees it, and two could not both be obeyed.
        if (club && dictionary && club !== dictionary)
          return refuse('other-dictionary', 'A game in a club’s name can use only that club’s Dictionary.');
        const barred = dictionary && (await this.dictionaries.barToPlay(dictionary, rules, actor));
        if (barred) return barred;
        const { most } = kindOf(rules).rules.seats;
        if (people < 1 || bots < 0 || people + bots > most) {
          return refuse(
            'wrong-number-of-players',
            `A friendly seats at least one person, and at most ${most} people and bots.`,
          );
        }
        const atTable = table && (await this.tableSeats.fill(transaction, actor, table.players));
        if (atTable && !atTable.ok) return atTable;
        const players = atTable?.value ?? [actor.id, ...Array<null>(people - 1).fill(null)];
        while (players.length < people + bots)
          players.push(hireBot(transaction, command.body.botLevel, players));
        const seats = players.map((player, side) => ({
          side,
          player,
          ...(player === actor.id && guestMark(actor)),
        }));
        return this.maker.decide(transaction, {
          rules,
          options,
          clock,
          seats,
          club,
          dictionary: dictionary ? { id: dictionary } : null,
          table: table && { dice: table.dice, rollsRequired: table.rollsRequired },
          creator: actor.id,
          board: null,
          sample: false,
        });
      },
    });
  }
}
