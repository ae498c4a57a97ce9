import { barToSender } from './senders';

const seats = [
  { player: 'ann', side: 0 },
  { player: 'bo', side: 1 },
];
const friendly = { seats, board: null, table: null };
const board = { ...friendly, board: { season: 'season', fixture: 'fixture', number: 1 } };

const bar = (game, command, id: string) => barToSender(game, command, command.type, { id, formerly: [] });

it.each([{ type: 'StartGame' }, { type: 'MakeMove', by: 'moderator' }])(
  'takes an official’s $type only at a board, and from nobody seated at it',
  (command) => {
    expect(bar(board, command, 'official')).toBeNull();
    expect(bar(board, command, 'ann')).toContain('sent by one of the players');
    expect(bar(friendly, command, 'official')).toContain('was a friendly');
  },
);

it.each(['ConfirmSheet', 'SendToTable'])(
  'takes a side’s %s from its player or, at a board, its captain',
  (type) => {
    const command = { type, side: 0 };
    expect(bar(board, command, 'ann')).toBeNull();
    expect(bar(board, command, 'captain')).toBeNull();
    expect(bar(board, command, 'bo')).toContain('not of that side');
    expect(bar(friendly, command, 'captain')).toContain('not of that side');
  },
);
