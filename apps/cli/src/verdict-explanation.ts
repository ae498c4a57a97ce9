import { nameIn, type Verdict } from '@spellkeeper/record';
import { counted, harmless } from './output';

/** A verdict on a record, for a person. */
export function explainVerdict(verdict: Verdict): string {
  const { game, faults, signer, unchecked } = verdict;
  const signed = signer ? [`Signed by ${signer}`] : [];
  if (!game)
    return [
      ...faults.map(({ message }, place) => `${place === 0 ? 'Not valid. ' : ''}${harmless(message)}`),
      ...signed,
    ].join('\n');

  const width = Math.max(...game.sides.map(({ score }) => String(score).length));
  const sides = game.sides.map(({ players, score, won }) => {
    const names = players.map((player) => harmless(nameIn(verdict, player))).join(', ');
    return `  ${String(score).padStart(width)}  ${names}${won ? ' (won)' : ''}`;
  });
  const rulings = game.rulings > 0 ? `, with ${counted(game.rulings, 'ruling')}` : '';
  return [
    `Valid. All ${counted(game.events, 'event')} follow from the seed and the rules.`,
    ...signed,
    '',
    `${game.title} game ${harmless(game.id)}${rulings}, up to ${new Date(game.upTo).toISOString()}`,
    ...(game.voided ? ['  It was ruled void.'] : sides),
    '',
    'Not checked:',
    ...unchecked.map(({ message }) => `  - ${harmless(message)}`),
    '  - The names, which are never signed.',
  ].join('\n');
}
