import { randomInt } from 'node:crypto';
import { at } from '@spellkeeper/decider';

const MANNERS =
  `Amber Bold Bright Candlelit Cheerful Clever Copper Curious Dapper Eager Gallant Gentle Golden Jolly
  Keen Lucky Merry Midnight Misty Nimble Patient Plucky Quiet Roving Silver Spry Starry Velvet Wise Witty`.split(
    /\s+/,
  );

const CREATURES =
  `Badger Dormouse Dragon Falcon Ferret Finch Fox Griffin Hare Hedgehog Heron Jackdaw Kestrel Lynx
  Magpie Marten Moth Newt Otter Owl Phoenix Puffin Raven Salamander Sphinx Starling Stoat Swift Unicorn Wren`.split(
    /\s+/,
  );

/** Such as "Plucky Newt". */
export function guestName(): string {
  return [MANNERS, CREATURES].map((words) => at(words, randomInt(words.length))).join(' ');
}
