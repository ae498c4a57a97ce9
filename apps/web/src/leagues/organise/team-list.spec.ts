import { readTeamList, teamsToEnter } from './team-list';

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

it('takes a name for a team that the organiser runs, unless its club differs or they want new ones', () => {
  const teams = [
    { id: 'fen', name: 'Owls', club: { name: 'Fen Club' } },
    { id: 'hill', name: 'Owls', club: { name: 'Hill Club' } },
  ];
  const ids = (reuse: boolean) =>
    teamsToEnter('OWLS\nOwls, hill  club\nOwls, Town\nToads', 1, { teams, reuse }).map(
      ({ teamId }) => teamId,
    );
  expect(ids(true)).toEqual(['fen', 'hill', undefined, undefined]);
  expect(ids(false).filter(Boolean)).toEqual([]);
});
