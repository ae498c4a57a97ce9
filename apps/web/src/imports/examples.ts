export interface Example {
  readonly title: string;
  readonly about: string;
  readonly fileName: string;
  readonly lines: readonly string[];
}

export const ROSTER_EXAMPLES: readonly Example[] = [
  {
    title: 'A row for each player',
    about: 'Only Team is needed. There can be a Division column too.',
    fileName: 'players.csv',
    lines: [
      'Team,Player,Captain,Club',
      'Ashdown Owls,Ada Fenn,yes,Ashdown',
      'Ashdown Owls,Bram Holt,,Ashdown',
      'Mill Lane Mages,Cleo Marsh,yes,Mill Lane',
      'Mill Lane Mages,Dev Rao,,Mill Lane',
    ],
  },
  {
    title: 'A line for each team',
    about: 'Its name, and then its members. Mark the captain with (c).',
    fileName: 'teams.csv',
    lines: [
      'Fenland Firsts,Edie Shaw (c),Finn Okafor,Gita Lal',
      'Harbour Herons,Hugh Bell (c),Isla Reid,Jon Park',
    ],
  },
];

/** The dates are next year's, so that the example can be imported as it is. */
export function fixtureExamples(thisYear: number): Example[] {
  const year = thisYear + 1;
  return [
    {
      title: 'A fixture list',
      about: 'Only Home and Away are needed. Teams that are new are entered.',
      fileName: 'fixtures.csv',
      lines: [
        'Round,Date,Time,Home,Away,Venue',
        `1,14 Jan ${year},19:30,Ashdown Owls,Mill Lane Mages,The Crown`,
        `1,14 Jan ${year},19:30,Fenland Firsts,Harbour Herons,Fen Hall`,
        `2,21 Jan ${year},19:30,Harbour Herons,Ashdown Owls,Quay Library`,
        `2,21 Jan ${year},19:30,Mill Lane Mages,Fenland Firsts,The Mill`,
        `3,28 Jan ${year},19:30,Ashdown Owls,Fenland Firsts,The Crown`,
        `3,28 Jan ${year},19:30,Mill Lane Mages,Harbour Herons,The Mill`,
      ],
    },
    {
      title: 'Past results',
      about:
        'Board points, with nothing for a fixture still to play. For game points, add a Board column and give each board a row.',
      fileName: 'results.csv',
      lines: [
        'Round,Home,Away,Home score,Away score',
        '1,Ashdown Owls,Mill Lane Mages,3,1',
        '1,Fenland Firsts,Harbour Herons,2,2',
        '2,Harbour Herons,Ashdown Owls,1.5,2.5',
        '2,Mill Lane Mages,Fenland Firsts,,',
      ],
    },
  ];
}
