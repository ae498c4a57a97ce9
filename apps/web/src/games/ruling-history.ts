import { isHostEvent, rulingsInForce, subjectOf, type Ruling } from '@spellkeeper/game';
import { latestOf, type Moment } from './moments';

/** A ruling, as the game's events tell of it. */
export interface MadeRuling extends Ruling {
  readonly moment: Moment;
  /** The last of the steps that it added. */
  readonly lastStep: number;
  /** The hand or round that it is about. Null for the whole game. */
  readonly part: string | null;
  readonly inForce: boolean;
}

/** Oldest first. */
export function rulingsAmong(moments: readonly Moment[]): MadeRuling[] {
  const { rulings } = latestOf(moments).game.summary;
  if (rulings.length === 0) return [];
  const standing = rulingsInForce(rulings).map(({ id }) => id);
  return moments.flatMap((moment) => {
    const { event, version, commandId } = moment;
    if (!isHostEvent(event) || event.type !== 'RulingMade') return [];
    const subject = subjectOf(event.decree, rulings);
    let lastStep = version;
    while (moments[lastStep]?.commandId === commandId) lastStep++;
    const part = 'part' in subject ? subject.part : null;
    return { ...event, moment, lastStep, part, inForce: standing.includes(event.id) };
  });
}
