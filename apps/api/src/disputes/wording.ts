import { formatPoints, otherSide, SIDES, type FixtureResult } from '@spellkeeper/competition';
import { at, listed } from '@spellkeeper/decider';
import { upshotOf, type Dispute, type EventNamed, type Remedy, type StoryEvent } from '@spellkeeper/disputes';
import { describeDecree, type Game, type Part } from '@spellkeeper/game';
import type { Scene } from './scenes';

export function nameOfPart({ name, seat }: Part, { seats }: Scene): string {
  return seat === null ? name.toLowerCase() : `${at(seats, seat)}’s ${name.toLowerCase()}`;
}

export function nameOfSides(sides: readonly number[], { game, seats }: Scene): string {
  return listed(seats.filter((_, seat) => sides.some((side) => side === game?.summary.seats[seat]?.side)));
}

export function nameOfSubject(scene: Scene): string {
  const { board, part } = scene;
  if (board !== null) return part ? `Board ${board}, ${nameOfPart(part, scene)}` : `Board ${board}`;
  if (!part) return scene.game ? 'The game' : 'The result';
  return part.seat === null ? part.name : nameOfPart(part, scene);
}

/** The points of a scene's hand or round, or else of its game. */
export function describePoints({ summary }: Game, { part, seats }: Scene): string {
  if (summary.result?.voided) return 'The game is void.';
  if (part?.voided) return 'It is void.';
  if (part && !part.finished) return 'It is being played.';
  const inWords = (points: readonly number[]): string =>
    part && part.seat !== null
      ? String(points[part.seat])
      : listed(seats.map((name, seat) => `${points[seat]} for ${name}`));
  if (!part) return `It stands at ${inWords(summary.scores)}.`;
  const [now, played] = [inWords(part.points), inWords(part.pointsAsPlayed)];
  return now === played ? `It scores ${now}.` : `It scores ${now} as ruled, and scored ${played} as played.`;
}

export function describeBoard(
  { verdict, gamePoints }: Omit<Extract<Remedy, { kind: 'set-result' }>, 'kind'>,
  { board, teams }: Pick<Scene, 'board' | 'teams'>,
): string {
  const winner = SIDES.find((side) => side === verdict);
  if (verdict === 'double-forfeit') return `Board ${board} is forfeited by both sides.`;
  if (!gamePoints) {
    return winner
      ? `Board ${board} is forfeited by ${teams[otherSide(winner)]}.`
      : `Board ${board} is shared.`;
  }
  if (!winner) return `Board ${board} is drawn, ${gamePoints.home}–${gamePoints.away}.`;
  return `Board ${board} goes to ${teams[winner]}, ${gamePoints[winner]}–${gamePoints[otherSide(winner)]}.`;
}

export function describeTotals(
  { verdict, boardPoints, gamePoints }: Pick<FixtureResult, 'verdict' | 'boardPoints' | 'gamePoints'>,
  { teams }: Scene,
): string {
  if (verdict === 'double-forfeit') return 'The fixture is forfeited by both sides.';
  const first = verdict === 'draw' ? 'home' : verdict;
  const second = otherSide(first);
  const outcome = verdict === 'draw' ? 'is drawn' : `goes to ${teams[verdict]}`;
  const scores =
    gamePoints.home || gamePoints.away
      ? `, with game points of ${gamePoints[first]}–${gamePoints[second]}`
      : '';
  return `The fixture ${outcome}, ${formatPoints(boardPoints[first])}–${formatPoints(boardPoints[second])}${scores}.`;
}

/** What a ruling orders, as a sentence. */
export function describeRemedy(dispute: Dispute, remedy: Remedy, scene: Scene): string {
  switch (remedy.kind) {
    case 'uphold':
      return 'The record stands.';
    case 'decree':
      return scene.game ? describeDecree(scene.game, remedy.decree, (seat) => at(scene.seats, seat)) : '';
    case 'set-result':
      return describeBoard(remedy, scene);
    case 'set-totals':
      return describeTotals(remedy, scene);
    case 'play-board':
      return `Board ${scene.board} is to be played.`;
    case 'reverse': {
      const upshot = upshotOf(dispute, { ruling: 0, remedy });
      const fate = upshot.undone ? 'is reversed' : 'stands again';
      return `Ruling ${upshot.ruling} ${fate}: “${describeRemedy(dispute, upshot.remedy, scene)}”`;
    }
  }
}

const LAPSES: Record<EventNamed<'DisputeLapsed'>['why'], string> = {
  'not-agreed': 'No ruling was agreed in time, so the last decision stands.',
  'result-final': 'The result became final, so the last decision stands.',
  'fixture-cancelled': 'The fixture was cancelled, so there is nothing left to decide.',
};

const CAPACITIES = { moderator: 'Moderator', organiser: 'organiser', deputy: 'deputy' };

/** `names` are those of whoever did it. */
export function describeEntry(event: StoryEvent, names: readonly string[]): string {
  const who = listed(names);
  switch (event.type) {
    case 'DisputeRaised':
      return `${who} raised the dispute.`;
    case 'ReviewOpened':
      return `${who} took this up unasked.`;
    case 'DisputeAnswered':
      return `${who} answered.`;
    case 'DisputeWithdrawn':
      return `${who} withdrew it.`;
    case 'DisputeEscalated':
      return 'The Moderator did not rule in time, so it went to the organiser.';
    case 'DisputeOverdue':
      return 'The organiser did not rule in time, so the captains may agree a ruling too.';
    case 'DisputeLapsed':
      return LAPSES[event.why];
    case 'DisputeReopened':
      return 'The dispute is open again.';
    case 'RulingAppealed':
      return `${who} appealed against ruling ${event.ruling}.`;
    case 'RulingProposed':
      return `${who} proposed a ruling.`;
    case 'ProposalAccepted':
      return `${who} agreed to the proposal.`;
    case 'ProposalDeclined':
      return `${who} turned the proposal down.`;
    case 'RulingMade':
      return event.capacity === 'agreement'
        ? `${who} agreed ruling ${event.ruling}.`
        : `${who}, as ${CAPACITIES[event.capacity]}, made ruling ${event.ruling}.`;
  }
}

export function describeFinality({ how }: EventNamed<'ResultBecameFinal'>, closer: string): string {
  if (how === 'closed') return `${closer} closed it.`;
  return how === 'confirmed' ? 'Both captains confirmed it.' : 'The time to dispute it has passed.';
}
