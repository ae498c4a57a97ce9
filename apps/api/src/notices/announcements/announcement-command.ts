import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { Outcome, Transaction } from '@spellkeeper/ledger';
import { rolesInLeague } from '../../leagues/roles';
import { leagueStream, seasonStream } from '../../leagues/streams';
import { checkProse } from '../../ledger/check-prose';
import { CommandGate } from '../../ledger/command-gate';
import { LedgerCommand } from '../../ledger/ledger-command';
import { announcementsStream, type Announcement, type AnnouncementEvent } from './announcements-stream';

/** Each one may be an e-mail to every player. */
const MOST_A_DAY = 30;
const DAY_MS = 86_400_000;

export type AnnouncementRequest =
  | { readonly type: 'Announce'; readonly text: string }
  | { readonly type: 'WithdrawAnnouncement'; readonly number: number };

export class AnnouncementCommand extends LedgerCommand<AnnouncementRequest> {}

@CommandHandler(AnnouncementCommand)
export class AnnouncementCommandHandler implements ICommandHandler<AnnouncementCommand> {
  constructor(private readonly gate: CommandGate) {}

  execute(command: AnnouncementCommand): Promise<Outcome> {
    const { id, body } = command;
    return this.gate.run(command, announcementsStream, {
      roles: async (_, actor, transaction) => {
        const season = await transaction.read(seasonStream, id);
        const league = season && (await transaction.read(leagueStream, season.league));
        return league ? rolesInLeague(league, actor) : [];
      },
      decide: (all, actor, transaction) =>
        body.type === 'Announce'
          ? announce(all, body.text, actor.id, transaction)
          : withdraw(all, body.number),
    });
  }
}

function announce(
  all: readonly Announcement[],
  typed: string,
  by: string,
  transaction: Transaction,
): Decision<AnnouncementEvent> {
  const text = checkProse(typed, 'An announcement');
  if (!text.ok) return text;
  const { now: at } = transaction;
  if ((all.at(-MOST_A_DAY)?.at ?? 0) > at - DAY_MS)
    return refuse(
      'too-many-announcements',
      `A season can have at most ${MOST_A_DAY} announcements in a day.`,
    );
  const number = all.length + 1;
  return accept({ type: 'AnnouncementMade', number, by, text: transaction.keepProse(text.value), at });
}

function withdraw(all: readonly Announcement[], number: number): Decision<AnnouncementEvent> {
  const announcement = all[number - 1];
  if (!announcement) return refuse('no-such-announcement', 'There is no such announcement.');
  return announcement.withdrawn ? accept() : accept({ type: 'AnnouncementWithdrawn', number });
}
