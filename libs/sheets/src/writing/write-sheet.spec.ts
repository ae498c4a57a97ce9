import fc from 'fast-check';
import { guard, unguard } from '../formula-guard';
import { writeSheet } from './write-sheet';

const csvOf = async (...rows) =>
  Buffer.from(await writeSheet({ name: 'Table', headings: ['Team', 'Spread'], rows }, 'csv')).toString();

describe('a CSV file', () => {
  it('is marked as UTF-8, and quotes whatever a spreadsheet might split', async () => {
    expect(await csvOf(['Élan', 1.5], ['Owls, "B"', null], ['a;=1+1', 0])).toBe(
      '\ufeffTeam,Spread\r\nÉlan,1.5\r\n"Owls, ""B""",\r\n"a;=1+1",0\r\n',
    );
  });

  it.each(['=1+1', '+44', '-3', '@home', "'=1"])(
    'keeps the name %s as text, and -3 as a number',
    async (name) => {
      expect((await csvOf([name, -3])).split('\r\n')[1]).toBe(`'${name},-3`);
    },
  );

  it('guards any text in a way that can be undone', () => {
    const awkward = fc.string({ unit: fc.constantFrom(..."'=+-@\t\ra"), maxLength: 4 });
    fc.assert(
      fc.property(awkward, (text) => {
        expect(guard(text)).not.toMatch(/^[=+\-@\t\r]/);
        expect(unguard(guard(text))).toBe(text);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
