import { fold } from '@spellkeeper/decider';
import type { DocketContext } from '../court';
import { docketRules } from '../decide';
import { docketEvents } from '../schema';

export const HOUR = 3_600_000;
const HAND = { board: 1, game: 'game', part: 'hand-1', step: null };
export const VOID = { kind: 'decree', decree: { kind: 'void-part', part: 'hand-1' } };
export const UPHOLD = { kind: 'uphold' };
export const reverse = (ruling: number) => ({ kind: 'reverse', ruling });

const side = (side: number, ...players: string[]) => players.map((player) => ({ player, side }));

/** Hugh captains Hana at home, and Abe captains Ava away. Hal is in the home team, but did not play. */
const FIXTURE: DocketContext = {
  officials: { moderator: 'mod', organiser: 'org', deputies: [] },
  parties: [...side(0, 'hugh', 'hana'), ...side(1, 'abe', 'ava')],
  captains: [...side(0, 'hugh'), ...side(1, 'abe')],
  teamMates: ['hal'],
  disputeWindowSeconds: 48 * 3_600,
  rulingWindowSeconds: 72 * 3_600,
  revision: 1,
  cancelled: false,
  now: 0,
  outages: [],
};

export const FRIENDLY = { officials: null, captains: FIXTURE.parties, teamMates: [], revision: null };

export const officials = (moderator: string | null, organiser: string, ...deputies: string[]) => ({
  officials: { moderator, organiser, deputies },
});

/** A docket that takes commands. Each gives the names of its events, or its refusal's code. */
export function sitting(changes = {}) {
  const court = {
    docket: docketRules.initial,
    context: { ...FIXTURE, ...changes },
    send(command) {
      const decision = docketRules.decide(court.docket, command, court.context);
      if (!decision.ok) return decision.refusal.code;
      for (const { type, ...body } of decision.events) docketEvents[type].schema.parse(body);
      court.docket = fold(docketRules.evolve, court.docket, decision.events);
      return decision.events.map(({ type }) => type).join(' ');
    },
    change(changes: object) {
      court.context = { ...court.context, ...changes };
      return court.send({ type: 'AdvanceDocket' });
    },
    wait: (hours: number) => court.change({ now: court.context.now + hours * HOUR }),
    raise: (by: string, step: number | null = null) =>
      court.send({ type: 'RaiseDispute', by, subject: { ...HAND, step }, players: [], reason: 'why' }),
    answer: (by: string, dispute = 1) => court.send({ type: 'AnswerDispute', dispute, by, reason: 'why' }),
    withdraw: (by: string, dispute = 1) => court.send({ type: 'WithdrawDispute', dispute, by }),
    appeal: (by: string, dispute = 1) => court.send({ type: 'AppealRuling', dispute, by, reason: 'why' }),
    rule: (by: string, remedy: object = VOID, dispute = 1) =>
      court.send({ type: 'MakeRuling', dispute, by, remedy, reason: 'why' }),
    ruleUnasked: (by: string, remedy: object = VOID) =>
      court.send({ type: 'RuleUnasked', subject: HAND, by, remedy, reason: 'why' }),
    respond: (by: string, agrees = true, proposal = 1, dispute = 1) =>
      court.send({ type: 'AnswerProposal', dispute, by, proposal, agrees }),
    confirm: (by: string, revision = court.context.revision) =>
      court.send({ type: 'ConfirmResult', by, revision }),
    close: (by: string, revision = court.context.revision) =>
      court.send({ type: 'CloseResult', by, revision, reason: 'why' }),
  };
  court.wait(0);
  return court;
}
