import { counted, harmless } from '@spellkeeper/decider';
import { describeBoard, nameIn, type ProvedGame, type ProvedSeason, type Verdict } from '@spellkeeper/record';

interface Proof {
  readonly headline: string;
  readonly details: readonly string[];
}

/** A verdict on a record or a bundle, for a person. */
export function explainVerdict(verdict: Verdict): string {
  const { game, season, faults, signer, unchecked } = verdict;
  const signed = signer ? [`Signed by ${signer}`] : [];
  const name = (id: string): string => harmless(nameIn(verdict, id));
  const proof = game ? ofGame(game, name) : season && ofSeason(season, name);
  if (!proof)
    return [
      ...faults.map(({ message }, place) => `${place === 0 ? 'Not valid. ' : ''}${harmless(message)}`),
      ...signed,
    ].join('\n');

  return [
    `Valid. ${proof.headline}`,
    ...signed,
    '',
    ...proof.details,
    '',
    'Not checked:',
    ...unchecked.map(({ message }) => `  - ${harmless(message)}`),
    '  - The names, which are never signed.',
  ].join('\n');
}

function ofGame(game: ProvedGame, name: (id: string) => string): Proof {
  const width = Math.max(...game.sides.map(({ score }) => String(score).length));
  const sides = game.sides.map(
    ({ players, score, won }) =>
      `  ${String(score).padStart(width)}  ${players.map(name).join(', ')}${won ? ' (won)' : ''}`,
  );
  const rulings = game.rulings > 0 ? `, with ${counted(game.rulings, 'ruling')}` : '';
  return {
    headline: `All ${counted(game.events, 'event')} follow from the seed and the rules.`,
    details: [
      `${game.title} game ${harmless(game.id)}${rulings}, up to ${new Date(game.upTo).toISOString()}`,
      ...(game.voided ? ['  It was ruled void.'] : sides),
      ...(game.board ? [describeBoard(game.board)] : []),
    ],
  };
}

function ofSeason({ league, events, upTo, tables }: ProvedSeason, name: (id: string) => string): Proof {
  return {
    headline: `Its tables, lots and champions follow from its ${counted(events, 'event')}.`,
    details: [
      `A season of ${name(league)}, up to ${new Date(upTo).toISOString()}`,
      ...tables.flatMap((table) => [
        ...(table.name ? [harmless(table.name)] : []),
        ...table.rows.map(
          ({ rank, team, matchPoints }) =>
            `${String(rank).padStart(4)}  ${name(team)}, ${counted(matchPoints, 'match point')}`,
        ),
      ]),
    ],
  };
}
