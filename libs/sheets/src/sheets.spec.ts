import { readEntrants } from './rosters';
import { readResults } from './results';
import { decodeText } from './text';

const HEADER = 'home,away,home score,away score';
const CLEAN = `${HEADER}\nÉlan,"Owls, B",410,395.5\n"Owls, B",Élan,-3,1200\nWrens,Élan,0,0\n`;
const RESULTS = {
  teams: ['Élan', 'Owls, B', 'Wrens'],
  fixtures: [
    { home: 'Élan', away: 'Owls, B', scores: { home: 410, away: 395.5 } },
    { home: 'Owls, B', away: 'Élan', scores: { home: -3, away: 1200 } },
    { home: 'Wrens', away: 'Élan', scores: { home: 0, away: 0 } },
  ],
};

const scored = (read) =>
  read.ok
    ? {
        ...read.value,
        fixtures: read.value.fixtures.map(({ home, away, totals }) => ({
          home,
          away,
          scores: totals.scores,
        })),
      }
    : read.refusal.message;
const separatedBy = (separator) => CLEAN.replace(/,(?! )/g, separator);
const answer = (read) => (read.ok ? read.value : read.refusal.message);

describe('a file of results', () => {
  it.each([
    ['nothing amiss', CLEAN],
    ['semicolons and a decimal comma', separatedBy(';').replace('.', ',')],
    ['tabs', separatedBy('\t').replaceAll('"', '')],
    ['Excel’s line for the separator', `sep=;\n${separatedBy(';')}`],
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['mixed line ends', CLEAN.replace('\n', '\r\n').replace('5\n', '5\r')],
    [
      'other columns, in another order',
      'Away_Score,Round,AWAY,homeScore,Home Team\n395½,1,"Owls, B",410,Élan\n1 200,2,Élan,−3,"Owls, B"\n0,3,Élan,0,Wrens',
    ],
    ['a name in another letter case', CLEAN.replace('Élan', 'ÉLAN')],
    ['stray spaces', separatedBy(' , ').replace('Wrens', '\u00a0Wrens\u200b').replace('s, B', 's,  B')],
    [
      'full-width text and an exponent',
      CLEAN.replace('Élan', 'Éｌａｎ').replace('410', '４１０').replace('1200', '1.2E+03'),
    ],
    ['a decomposed accent', CLEAN.replace('É', 'E\u0301')],
    ['a title above the header', `Spring results; home, and away\n\n${CLEAN}`],
    ['empty rows and a repeated header', CLEAN.replace('\nWrens', `\n\n,,,\n${HEADER}\nWrens`)],
    ['unplayed fixtures', `${CLEAN}Élan,Wrens,,\nWrens,"Owls, B",-,-\nWrens,Élan`],
  ])('reads the same with %s', (_, text) => expect(scored(readResults(text))).toEqual(RESULTS));

  it.each([
    ['A,B,x,1', 'Row 3, column “home score”: “x” is not a number.'],
    ['A,B,1,1e3', 'Row 3, column “away score”: “1e3” is not a number.'],
    ['A,B,1.234,1', 'Row 3, column “home score”: “1.234” could be read two ways.'],
    ['A,B,1,99999999999', 'Row 3, column “away score”: “99999999999” is too large.'],
    ['A,B,1,', 'Row 3, column “away score”: a score is missing.'],
    [',B,1,2', 'Row 3, column “home”: a team is missing.'],
    ['A,a,1,2', 'Row 3, column “away”: “a” cannot play itself.'],
    ['Owls, B,A,1,2', 'Row 3, column 5: there is no heading over this cell.'],
    ['"A,B,1,2\nC,D,1,2', 'Row 3 has a quotation mark that is not closed'],
    ['', 'It has no fixtures under its header.'],
  ])('refuses the row %j', (row, message) =>
    expect(answer(readResults(`${HEADER}\n\n${row}`))).toContain(message),
  );

  it.each([
    ['', 'It has no header. Begin it with a row that says “home”, “away”, “home score” and “away score”.'],
    ['Results\nhome;away;home score', 'The header, in row 2, lacks “away score”.'],
    [`${HEADER},Home`, 'Row 1 has two columns for “home”. Keep one of them.'],
  ])('refuses the header of %j', (text, message) => expect(answer(readResults(text))).toBe(message));

  it('is refused past the limit on rows', () => {
    expect(answer(readResults(HEADER + '\n'.repeat(100_001)))).toBe('It has more than 100,000 rows.');
  });
});

describe('a file of entrants', () => {
  it.each([
    'team\nOwls, B\nWrens',
    '```\nteam\n----\nOwls, B\nWrens\n```',
    'Teams\n\nTeam\n"Owls, B"\n\n Wrens ',
    'Teams\nclub;TEAM\nNorth;Owls, B\nSouth;Wrens',
  ])('reads %j', (text) => expect(answer(readEntrants(text))).toEqual(['Owls, B', 'Wrens']));

  it('refuses a team that is there twice, or has no name', () => {
    expect(answer(readEntrants('team\nOwls\nOWLS'))).toBe(
      'Row 3, column “team”: “OWLS” is already in row 2.',
    );
    expect(answer(readEntrants('team,club\n,North'))).toContain('Row 2, column “team”: the name is missing.');
  });
});

describe('bytes', () => {
  it('are read as UTF-8', () => expect(answer(decodeText(Buffer.from('\ufeffÉlan')))).toBe('Élan'));

  it.each(['latin1', 'utf16le'] as const)('in %s are refused, with how to save them', (encoding) => {
    expect(answer(decodeText(Buffer.from('Élan', encoding)))).toContain('Save it as UTF-8');
  });
});
