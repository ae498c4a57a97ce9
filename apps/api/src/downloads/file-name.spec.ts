import { fileName } from './file-name';

describe('a file’s name', () => {
  it.each([
    ['Élan League, Season 2 table', 'élan-league-season-2-table.csv'],
    ['../"a";\r\nb: c\\d', 'a-b-c-d.csv'],
    ['=1+1', '1-1.csv'],
    ['言葉 🦉', '言葉.csv'],
    ['???', 'spellkeeper.csv'],
    ['𝒜'.repeat(90), `${'𝒜'.repeat(50)}.csv`],
  ])('is safe for %j', (name, safe) => expect(fileName(name, 'csv')).toBe(safe));
});
