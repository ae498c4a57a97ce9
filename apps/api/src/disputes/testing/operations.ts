import type { Client } from '../../testing/client';

const ARGUMENTS = {
  raiseDispute: { subject: 'SubjectInput!', reason: 'String!' },
  answerDispute: { disputeId: 'ID!', answer: 'String!' },
  withdrawDispute: { disputeId: 'ID!' },
  appealRuling: { disputeId: 'ID!', reason: 'String!' },
  makeRuling: { ruling: 'RulingInput!', reason: 'String!', expecting: 'String' },
  answerProposal: { disputeId: 'ID!', proposal: 'Int!', agrees: 'Boolean!', expecting: 'String' },
  confirmResult: { fixtureId: 'ID!', revision: 'Int!' },
  closeResult: { fixtureId: 'ID!', revision: 'Int!', reason: 'String!' },
  nameDeputy: { leagueId: 'ID!', playerId: 'ID!' },
  removeDeputy: { leagueId: 'ID!', playerId: 'ID!' },
};

const OFFERS = 'offers { label remedy { kind part word as seat side verdict } blanks { field } }';

const DISPUTE = `id status viewerTask viewerCapacity viewerCanAnswer viewerCanAppeal subject { name part step } ${OFFERS}
  hearing { level deadline judges { name } isLeftToCaptains } proposal { number order awaited { name } viewerCanAgree }
  story { summary words order ruling { number capacity isReversed by { name } } }`;

const PREVIEW = `order digest notes parts { name before after } totals { name before after }
  fixture { before { home away } after { home away } }
  season { notes playOffs { isCalled decides } fixtures { change hasBegun } tables { moves { team after { rank } } } }`;

/** Sends a mutation by name, with a reason if it needs one. A refusal has a `code`. */
export function ask(client: Client, name: keyof typeof ARGUMENTS, variables: object) {
  const all = Object.entries({ commandId: 'ID!', ...ARGUMENTS[name] });
  const selection = /Result|Deputy/.test(name) ? '__typename' : `... on Dispute { ${DISPUTE} }`;
  return client.send(
    `mutation (${all.map(([argument, type]) => `$${argument}: ${type}`)}) {
      ${name}(${all.map(([argument]) => `${argument}: $${argument}`)}) { ... on Refusal { code message } ${selection} }
    }`,
    { reason: 'For a good reason.', ...variables },
  );
}

export async function readDispute(client: Client, id: string) {
  return (await client.query(`query ($id: ID!) { dispute(id: $id) { ${DISPUTE} } }`, { id })).dispute;
}

export async function preview(client: Client, ruling: object) {
  const query = `query ($ruling: RulingInput!) {
    previewRuling(ruling: $ruling) { ... on Refusal { code message } ... on RulingPreview { ${PREVIEW} } }
  }`;
  return (await client.query(query, { ruling })).previewRuling;
}

/** Previews a ruling and makes it, as the site does: afresh, if an earlier one was still on its way to the table. */
export async function rule(client: Client, ruling: object) {
  const effects = await preview(client, ruling);
  expect(effects).toHaveProperty('digest');
  const dispute = await ask(client, 'makeRuling', { ruling, expecting: effects.digest });
  if (dispute.code === 'effects-changed') return rule(client, ruling);
  expect(dispute).toHaveProperty('id');
  return { effects, dispute };
}

/** The remedy on offer under that label. */
export async function offered(client: Client, named: object, label: string) {
  const { subject } = await client.query(
    `query ($named: SubjectInput!) { subject(named: $named) { ${OFFERS} } }`,
    { named },
  );
  expect(subject.offers.map((offer) => offer.label)).toContain(label);
  return subject.offers.find((offer) => offer.label === label).remedy;
}

/** The step at which a word was laid. */
export async function stepOf(client: Client, id: string, word: string): Promise<number> {
  const { game } = await client.query(
    'query ($id: ID!) { game(id: $id) { events { nodes { version type body } } } }',
    { id },
  );
  const laid = ({ type, body }) => type === 'HandSubmitted' && JSON.stringify(body).includes(word);
  return game.events.nodes.find(laid).version;
}

export async function queueOf(client: Client) {
  return (await client.query('{ viewer { disputes { id viewerTask } resultsToConfirm { id } } }')).viewer;
}

export async function standingOf(client: Client, id: string) {
  const fields =
    'isProvisional openDisputes docket { result { revision confirmedBy final { summary reason } } }';
  return (await client.query(`query ($id: ID!) { fixture(id: $id) { ${fields} } }`, { id })).fixture;
}
