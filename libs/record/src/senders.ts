import { isPassed, type GameCommand, type GameSummary } from '@spellkeeper/game';

const SERVER = 'system';
export const SERVERS_OWN: readonly GameCommand['type'][] = ['CheckClock', 'TakeHouseTurn', 'RenewSeed'];

/** Whoever sent a command. */
export interface Sender {
  readonly id: string;
  /** Ids that they had as a guest. */
  readonly formerly: readonly string[];
}

/** The player whose own command this is. Undefined for the server's and the officials'. */
export function playerBehind(
  { seats, creator, table }: GameSummary,
  command: GameCommand,
): string | null | undefined {
  const inSeat = (seat: number): string | null =>
    (isPassed({ table }) && !seats[seat]?.bot ? table?.scorer : seats[seat]?.player) ?? null;
  switch (command.type) {
    case 'JoinGame':
      return command.player;
    case 'TakeScoring':
      return command.scorer;
    case 'ScoreAtTable':
      return table?.scorer ?? null;
    case 'AddBot':
    case 'CancelGame':
      return creator;
    case 'LeaveGame':
    case 'Resign':
      return inSeat(command.seat);
    case 'MakeMove':
      return command.by === 'moderator' ? undefined : inSeat(command.by);
    default:
      return undefined;
  }
}

/** Why this sender could not have sent the command under that name, as the end of a sentence about its event. */
export function barToSender(
  game: GameSummary,
  command: GameCommand,
  name: string,
  { id, formerly }: Sender,
): string | null {
  // A fixture or a dispute can start a game or rule on it, under a command name of its own.
  if (name !== command.type && !['StartGame', 'Rule'].includes(command.type))
    return 'is filed under a command that could not have caused it.';
  const player = playerBehind(game, command);
  if (player !== undefined) {
    const theirs = player !== null && (player === id || formerly.includes(player));
    const place = command.type === 'ScoreAtTable' ? 'was not keeping score' : 'did not hold that seat';
    return theirs ? null : `was sent by someone who ${place}.`;
  }
  if (SERVERS_OWN.includes(command.type))
    return id === SERVER ? null : 'was sent by a person, and only the server may send it.';
  // Captains who play can agree a ruling between them, so the game alone cannot say who may make one.
  if (command.type === 'Rule') return null;
  if (command.type === 'ConfirmSheet' || (command.type === 'SendToTable' && command.side !== null)) {
    const seat = game.seats.find(
      ({ player }) => player !== null && (player === id || formerly.includes(player)),
    );
    // Someone with no seat may be that side's captain.
    return (seat ? seat.side === command.side : game.board)
      ? null
      : 'was sent by someone who is not of that side.';
  }
  if (!game.board) return 'needs an official, and this game was a friendly.';
  const seated = game.seats.some((seat) => seat.player === id);
  return seated ? 'needs an official, and was sent by one of the players.' : null;
}
