import { readTeamList } from './team-list';

it('reads a team from each line that is not blank, with its club if it has one', () => {
  expect(readTeamList(' Owls \r\n\n \t\nToads,  Fen Club\r\n')).toEqual([
    { name: 'Owls', clubName: null },
    { name: 'Toads', clubName: 'Fen Club' },
  ]);
});

it('takes the first two columns of a spreadsheet, commas and all', () => {
  expect(readTeamList('Bell, Book and Candle\tYork, North\t12 players')).toEqual([
    { name: 'Bell, Book and Candle', clubName: 'York, North' },
  ]);
});

it('lets a name keep its comma when another follows it', () => {
  expect(readTeamList('Bell, Book and Candle,')).toEqual([{ name: 'Bell, Book and Candle', clubName: null }]);
});
