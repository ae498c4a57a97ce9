import { randomUUID } from 'node:crypto';
import { accept } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { startTestServer } from '../testing/test-server';
import { clubStream } from './club';
import { foundSampleTeams, foundTeams } from './founding';
import { names, preview, read } from './testing/operations';

let server;
let ada;

beforeAll(async () => {
  server = await startTestServer();
  ada = await server.client().asMember('Ada');
});
afterAll(() => server.close());

describe('founding teams within another command', () => {
  async function within(found) {
    let result;
    const header = { id: randomUUID(), name: 'Found', sender: 'system' };
    await server.running.get(Ledger).execute(header, clubStream, randomUUID(), async (_, transaction) => {
      result = await found(transaction);
      return result.ok ? accept({ type: 'ClubRenamed' }) : result;
    });
    return result;
  }

  it('shares a club between teams that name it, and lets the founder invite', async () => {
    const founder = (await ada.query('{ viewer { player { id } } }')).viewer.player.id;
    const list = [{ name: 'Elm A', clubName: 'Elm' }, { name: 'Ash' }, { name: 'Elm B', clubName: ' elm' }];
    const { value } = await within((transaction) => foundTeams(transaction, founder, list));
    const teams = await Promise.all(value.map((id) => read(ada, id)));
    expect(names(teams.map(({ club }) => club))).toEqual(['Elm', 'Ash', 'Elm']);
    expect(teams[2].club).toEqual(teams[0].club);
    expect(await preview(ada, teams[1].invitations.captainToken)).toEqual({
      team: { name: 'Ash' },
      makesCaptain: true,
    });
  });

  it('founds all or none', async () => {
    const result = await within((transaction) =>
      foundTeams(transaction, 'someone', [{ name: 'Yew' }, { name: '' }]),
    );
    expect(result.refusal.code).toBe('name-missing');
    expect(await ada.query('{ club(address: "yew") { id } }')).toEqual({ club: null });
  });

  it('fills a sample with bots, and leaves it out of lists', async () => {
    const { value } = await within((transaction) =>
      foundSampleTeams(transaction, [{ name: 'Tin Men', bots: ['Cog', 'Bolt'] }]),
    );
    expect(await read(ada, value[0])).toMatchObject({
      isSample: true,
      captain: { name: 'Cog' },
      roster: [
        { name: 'Cog', isBot: true },
        { name: 'Bolt', isBot: true },
      ],
      invitations: null,
    });
    const { clubs, teams } = await ada.query('{ clubs { nodes { name } } teams { nodes { name } } }');
    expect(names([...clubs.nodes, ...teams.nodes])).toContain('Elm B');
    expect(names([...clubs.nodes, ...teams.nodes])).not.toContain('Tin Men');
  });
});
