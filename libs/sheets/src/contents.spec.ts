import fc from 'fast-check';
import { strToU8, unzipSync, zipSync, strFromU8 } from 'fflate';
import writeXlsxFile from 'write-excel-file/universal';
import { readContents } from './contents';
import { isNear, outlineOf } from './near-names';
import { openFile } from './open-file';

async function read(file, individual = false) {
  const pages = await openFile(typeof file === 'string' ? strToU8(file) : file);
  const contents = pages.ok ? readContents(pages.value, individual) : pages;
  return contents.ok ? contents.value : contents.refusal.message;
}

async function rosters(file, individual?) {
  const contents = await read(file, individual);
  return (
    contents.rosters?.flatMap(({ team, players }) =>
      players.length > 0
        ? players.map(({ text, captain }) => `${team.text}/${text}${captain ? '*' : ''}`)
        : team.text,
    ) ?? contents
  );
}

async function workbook(...sheets) {
  const blob = await writeXlsxFile(
    sheets.map((data, index) => ({ data, sheet: `Tab ${index + 1}` })),
  ).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

describe('rosters', () => {
  it.each([
    ['a row a player', 'Team,Player,Captain\nOwls,Ann Lee,yes\nOwls,Bo,\nWrens,Cy,no\nWrens,Di,'],
    ['a team named once', 'Player;Team;Role\nAnn Lee;Owls;Captain\nBo;;\nCy;Wrens;\nDi;;Reserve'],
    [
      'two columns for a name',
      'Team,Surname,First name,Captain\nOwls,Lee,Ann,x\nOwls,,Bo,\nWrens,,Cy,\nWrens,,Di,',
    ],
    ['numbered columns', 'Team,Captain,Player 1,Player 2,Paid\nOwls,Ann Lee,Bo,,yes\nWrens,,Cy,Di,no'],
    ['one heading over many cells', 'Team,Members\nOwls,Ann Lee (c),Bo\nWrens,Cy,Di'],
    ['a list in one cell', 'Team\tPlayers\nOwls\tAnn Lee (captain), Bo\nWrens\tCy and Di'],
    ['a line a team', 'Owls, Ann Lee (c), Bo\nWrens, Cy, Di'],
    ['a line a team, from a spreadsheet', '\tOwls\tAnn Lee (c)\t\tBo\r\n\r\n\tWrens\tCy\tDi\t\r\n'],
    ['a line a team, as in an e-mail', '1. Owls: Ann Lee (c), Bo\n2. Wrens: Cy & Di'],
    ['a line a team, with dashes', 'Owls – Ann Lee (c); Bo\nWrens – Cy; Di'],
    ['a line a team, under a title', 'Winter league, 2031\n\nOwls,Ann Lee (c),Bo\nWrens,Cy,Di'],
    ['a line a team, under “Teams”', 'Teams\nOwls,Ann Lee (c),Bo\nWrens,Cy,Di'],
    ['a line a team, in a chat message', '```csv\n# Exported: today\nOwls,Ann Lee (c),Bo\nWrens,Cy,Di\n```'],
    ['a row a player, with no header', 'Owls,Ann Lee (c)\nOwls,Bo\nWrens,Cy\nWrens,Di'],
  ])('reads %s', async (_, text) =>
    expect(await rosters(text)).toEqual(['Owls/Ann Lee*', 'Owls/Bo', 'Wrens/Cy', 'Wrens/Di']),
  );

  it('takes off the apostrophe that kept a name from being a formula', async () => {
    expect(await rosters("Team,Player\n'=Owls,''+1\n'-,")).toEqual(["=Owls/'+1", '-']);
  });

  it('takes people with no team only for an event of individuals', async () => {
    expect(await rosters('Name,Club\nAnn,Hill', true)).toEqual(['Ann/Ann*']);
    expect(await rosters('Name,Club\nAnn,Hill')).toContain('Its header lacks “Team”.');
  });

  it('does not guess the team of a player who has none, where the others all have theirs', async () => {
    expect(await rosters('Team,Player\nOwls,Ann\nOwls,Bo\n,Cy')).toContain(
      'Row 4, column “Team”: the name is missing.',
    );
  });
});

describe('fixtures', () => {
  it('carries a round and its date down, and gathers a fixture’s boards', async () => {
    const { fixtures } = await read(
      'Wk,Date,Home,Away,Board,Score,Hand\n1,3 May,A,B,1,9-8,\n,,A,B,2,-3 - 7,\n,,A,B,2,x,1\n,,C,D,,P-P,\nRound 2\n,,A,C,,2½–1½,',
    );
    expect(fixtures).toMatchObject([
      {
        boards: [
          { outcome: { scores: { home: 9, away: 8 } } },
          { outcome: { scores: { home: -3, away: 7 } } },
        ],
      },
      { round: { text: '1' }, date: { text: '3 May' }, totals: null },
      { round: { text: 'Round 2' }, date: { text: '' }, totals: { scores: { home: 2.5, away: 1.5 } } },
    ]);
  });

  it.each([
    ['Home,Visiting\nA,B', 'The header, in row 1, lacks “away”.'],
    ['Home,Away,Result\nA,B,won', 'Row 2, column “Result”: “won” is not two scores'],
    ['Home,Away,Forfeit\nA,B,yes', 'Row 2, column “Forfeit”: “yes” is neither team.'],
    ['Round,Home,Away\n#DIV/0!,A,B', 'Row 2, column “Round”: “#DIV/0!” is not a round.'],
    ['Home,Away,Board\nA,B,1\nA,B,1', 'Row 3, column “Board”: this fixture has a board 1 already.'],
  ])('refuses %j', async (text, message) => expect(await read(text)).toContain(message));
});

describe('a workbook', () => {
  const tampered = async (change) => {
    const parts = unzipSync(await workbook([['Team'], ['Owls']]));
    const path = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) }, { level: 1 });
  };

  it('is read tab by tab, with its dates and times as they are shown', async () => {
    const day = { value: new Date('2031-09-30T00:00Z'), format: 'dd/mm/yyyy' };
    const time = { value: 0.8125, format: 'hh:mm' };
    const file = await workbook(
      [['Bring a pencil']],
      [['Team'], ["'=Owls"]],
      [
        ['Home', 'Away', 'Date', 'Time'],
        ['A', 7, day, time],
      ],
    );
    expect(await read(file)).toMatchObject({
      notes: [expect.stringContaining('“Tab 1” is passed over')],
      rosters: [{ team: { text: "'=Owls", place: 'Sheet “Tab 2”, row 2, column “Team”' } }],
      fixtures: [{ away: { text: '7' }, date: { text: '2031-09-30' }, time: { text: '19:30' } }],
    });
  });

  it('is refused if it unpacks to too much', async () => {
    const file = zipSync({ 'sheet.xml': strToU8('<a/>') }, { level: 0 });
    const view = new DataView(file.buffer);
    const directory = Buffer.from(file).indexOf('PK\x01\x02');
    view.setUint32(directory + 24, 60_000_000, true);
    expect(await read(file)).toContain('Unpacked, it is larger than 50 MB.');
  });

  it.each([
    [
      'a cell in the far corner',
      (xml) => xml.replace('r="2"', 'r="90000"').replace('r="A2"', 'r="XFD90000"'),
    ],
    ['a row that no sheet has', (xml) => xml.replace('r="2"', 'r="999999999"')],
  ])('is refused with %s', async (_, change) =>
    expect(await read(await tampered(change))).toContain('too far down or across'),
  );

  it('says how to save what is not .xlsx', async () => {
    expect(await read((await workbook([['Team']])).slice(0, 200))).toContain('Save it again as .xlsx');
    expect(await read(zipSync({ 'content.xml': strToU8('<a/>') }))).toContain('Save it again as .xlsx');
    expect(await read(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0))).toContain('It is an .xls file');
  });
});

it.each([
  ['Zoë Hart', 'Zoe Hart', true],
  ['Hart, Zoe', 'Zoe Hart', true],
  ['Jon Smith', 'John Smith', true],
  ['The Owls', 'Owls', true],
  ['St. Anne’s', 'St Annes', true],
  ['Wrens', 'Wrnes', true],
  ['Owls A', 'Owls B', false],
  ['Team 11', 'Team 12', false],
  ['Fenland II', 'Fenland III', false],
  ['Ann Lee', 'Dan Lea', false],
  ['Tim', 'Tom', false],
])('takes %s and %s for nearly the same: %s', (one, other, near) => {
  expect(isNear(outlineOf(one), outlineOf(other))).toBe(near);
});

it('reads or shortly refuses a workbook, whatever is done to its XML', async () => {
  const parts = unzipSync(
    await workbook([
      ['Team', 'Player'],
      ['Owls', 'Ann'],
      ['Wrens', 7],
    ]),
  );
  const pieces = ['', '<', '>', '"', '9999999', 'ZZZ', '-1', '&#0;', '<row>', '<c r="B9">', ' t="d"', '</c>'];
  const edit = fc.tuple(fc.nat(), fc.nat(8), fc.constantFrom(...pieces));
  const names = Object.keys(parts).filter((name) => /sheet1|sharedStrings|workbook/.test(name));
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), fc.array(edit, { maxLength: 3 }), async (name, edits) => {
      let xml = strFromU8(parts[name]);
      for (const [fromEnd, length, piece] of edits) {
        const place = xml.length - (fromEnd % 400);
        xml = xml.slice(0, place) + piece + xml.slice(place + length);
      }
      const answer = await read(zipSync({ ...parts, [name]: strToU8(xml) }));
      expect(typeof answer === 'string' ? answer.length : 0).toBeLessThan(500);
    }),
    { seed: 1, numRuns: 40 * Number(process.env.FUZZ ?? 1) },
  );
});
