import { ENGLISH_TILES } from '@spellkeeper/wordplay';
import { STANDARD_DICE, STANDARD_VALUES } from '@spellkeeper/wxyzaerds';
import { followClaims } from './claims';
import { contentsOf } from './contents';
import { decideWord, MOST_PROPOSALS } from './decide';
import { describeChange } from './describe';
import { dictionaryStream } from './events';
import { carryOut, planImport } from './importing';
import { decideSet } from './sets';
import { MOST_WORDS } from './words';

const WIZARD = 'wizard-word';
const spelt = (number) => `QQ${[...String(number)].map((digit) => 'ABCDEFGHIJ'[digit]).join('')}`;

/** A Dictionary whose prose is its own hash. Each step gives its refusal's code, or else its events' names. */
function dictionary() {
  let history = [];
  let at = 0;
  const signing = (by = 'sec') => ({ by, at: ++at, keepProse: (text) => text });
  function store(decision) {
    if (!decision.ok) return decision.refusal.code;
    for (const { type, ...body } of decision.events) dictionaryStream.events[type].schema.parse(body);
    history = decision.events.reduce(dictionaryStream.evolve, history);
    return decision.events.map(({ type }) => type).join();
  }
  const contents = (version) => contentsOf(history, version);
  const change = (type, word, { by, ...more } = {}) =>
    store(decideWord(contents(), { type, word, as: WIZARD, ...more }, signing(by)));
  return {
    contents,
    change,
    told: () => history.map(describeChange),
    save: (change) => store(decideSet(contents(), { type: 'SaveSet', ...change }, signing())),
    claims: (game, words, createdAt = 0) =>
      store(
        followClaims(
          contents(),
          { game, createdAt, words: words.map((one) => ({ as: WIZARD, by: 'ann', ...one })) },
          ++at,
        ),
      ),
    load(words) {
      const listed = words.map((one) => ({ as: null, definition: null, ...one }));
      const plan = planImport(contents(), listed, contents().definitions);
      return store(plan.ok ? carryOut(plan.value, signing()) : plan);
    },
  };
}

describe('a word', () => {
  it('keeps who proposed it, who accepted it, and its proposer’s definition', () => {
    const { change, contents, told } = dictionary();
    change('ProposeWord', ' Zörp ', { by: 'ann', definition: 'A  small\nspell' });
    expect(contents()).toMatchObject({ version: 0, entries: new Map() });
    change('AcceptWord', 'zorp');
    expect(contents().entries.get('ZORP')).toMatchObject({
      proposedBy: 'ann',
      acceptedBy: 'sec',
      as: WIZARD,
    });
    expect(contents()).toMatchObject({
      proposals: new Map(),
      definitions: new Map([['ZORP', 'A small spell']]),
    });
    expect(told()).toEqual([
      'proposed ZORP as a Wizard Word',
      'accepted ZORP into the Dictionary as a Wizard Word',
    ]);
  });

  it.each([
    ['Truth', 'cobra-word'],
    ['PRÓVIDENCE', 'cobra-word'],
    ['abra cadabra', 'not-a-word'],
    ['x', 'word-length'],
    ['a'.repeat(19), 'word-length'],
    [' ', 'word-missing'],
    ['wand', 'word-exists'],
    ['wxyzaerds', 'word-exists'],
  ])('such as %j is neither proposed nor accepted, as either kind', (word, code) => {
    const { change } = dictionary();
    for (const as of [WIZARD, 'word'])
      expect([change('ProposeWord', word, { as }), change('AcceptWord', word, { as })]).toEqual([code, code]);
  });

  it('is proposed once, but an ordinary one may be proposed as a Wizard Word', () => {
    const { change } = dictionary();
    change('ProposeWord', 'zorp', { as: 'word' });
    expect(change('ProposeWord', 'zorp', { as: 'word' })).toBe('already-proposed');
    change('AcceptWord', 'zorp', { as: 'word' });
    expect(change('ProposeWord', 'zorp')).toBe('WordProposed');
    expect([change('DeclineWord', 'zorp'), change('DeclineWord', 'zorp')]).toEqual([
      'ProposalDeclined',
      'no-such-proposal',
    ]);
  });

  it('on the starter list can be defined, but not removed', () => {
    const { change } = dictionary();
    expect(change('DefineWord', 'wand', { definition: 'A stick' })).toBe('WordsDefined');
    expect(change('DefineWord', 'wand', { definition: 'x'.repeat(501) })).toBe('text-too-long');
    expect(change('RemoveWord', 'wand')).toBe('starter-word');
    expect(change('DefineWord', 'zorp', { definition: 'A spell' })).toBe('no-such-word');
  });

  it('stays in the versions that had it', () => {
    const { change, contents } = dictionary();
    change('AcceptWord', 'zorp');
    change('ProposeWord', 'gnox');
    change('AcceptWord', 'gnox');
    change('RemoveWord', 'zorp');
    const versions = [0, 1, 2, 3].map((version) => [...contents(version).entries.keys()].join());
    expect(versions).toEqual(['', 'ZORP', 'ZORP,GNOX', 'GNOX']);
  });

  it('is refused past the limits', () => {
    const { change, load, claims } = dictionary();
    load(Array.from({ length: MOST_WORDS }, (_, number) => ({ word: spelt(number) })));
    expect([change('AcceptWord', 'zorp'), load([{ word: 'ZORP' }])]).toEqual(Array(2).fill('too-many-words'));
    // A word that changes its kind takes no more room.
    expect(change('AcceptWord', spelt(0), { as: 'word' })).toBe('WordsAccepted');
    claims(
      'g',
      Array.from({ length: MOST_PROPOSALS }, (_, number) => ({ word: `Z${spelt(number)}` })),
    );
    expect(change('ProposeWord', 'zorp')).toBe('too-many-proposals');
  });
});

describe('a game’s claims', () => {
  const ZORP = [{ word: 'ZORP' }];

  it('are proposed once, however often the game is looked at, and whatever the answer', () => {
    for (const [type, more] of [['DeclineWord'], ['AcceptWord'], ['AcceptWord', { as: 'word' }]]) {
      const { claims, change } = dictionary();
      expect([claims('g', ZORP), claims('g', ZORP), claims('h', ZORP)]).toEqual(['WordProposed', '', '']);
      change(type, 'zorp', more);
      expect(claims('g', ZORP)).toBe('');
    }
  });

  it('bring back a declined word only from a game that began afterwards', () => {
    const { claims, change } = dictionary();
    claims('g', ZORP);
    change('DeclineWord', 'zorp');
    expect([claims('h', ZORP), claims('i', ZORP, 99)]).toEqual(['', 'WordProposed']);
  });

  it('lapse when undone, and come back when entered again', () => {
    const { claims, change, contents } = dictionary();
    change('ProposeWord', 'gnox');
    claims('g', ZORP);
    expect([claims('h', []), claims('g', []), claims('g', ZORP)]).toEqual([
      '',
      'ProposalLapsed',
      'WordProposed',
    ]);
    expect([...contents().proposals.keys()]).toEqual(['GNOX', 'ZORP']);
  });
});

it('imports what is new, takes nothing away, and does nothing the second time', () => {
  const { change, load, contents } = dictionary();
  change('AcceptWord', 'blog', { as: 'word', definition: 'A diary' });
  const file = [
    { word: 'BLOG' },
    { word: 'ZORP', definition: 'A spell' },
    { word: 'WAND', as: 'word', definition: 'A stick' },
  ];
  expect([load(file), load(file)]).toEqual(['WordsAccepted,WordsDefined', '']);
  expect([...contents().entries.values()].map(({ word, as }) => `${word} ${as}`)).toEqual([
    'BLOG word',
    'ZORP wizard-word',
  ]);
  expect([...contents().definitions.values()]).toEqual(['A diary', 'A spell', 'A stick']);
});

describe('a set', () => {
  it('is saved by name, in place of one of its kind with that name', () => {
    const { save, contents } = dictionary();
    save({ kind: 'dice', name: 'Box', contents: STANDARD_DICE });
    save({ kind: 'tiles', name: 'Box', contents: ENGLISH_TILES });
    save({ kind: 'tiles', name: 'BOX', contents: { ...ENGLISH_TILES, K: 2 } });
    expect([...contents().sets.values()]).toMatchObject([
      { contents: { name: 'Box' } },
      { contents: { K: 2 } },
    ]);
    expect(save({ type: 'RemoveSet', kind: 'letter-values', name: 'Box' })).toBe('no-such-set');
    expect(save({ type: 'RemoveSet', kind: 'dice', name: 'box' })).toBe('SetRemoved');
    expect([contents().sets.size, contents().version]).toEqual([1, 0]);
  });

  it.each([
    ['dice', { ...STANDARD_DICE, dice: STANDARD_DICE.dice.slice(1) }, /nine dice/],
    ['dice', null, /value for each letter/],
    ['letter-values', { ...STANDARD_VALUES, Q: 100 }, /^Q needs/],
    ['letter-values', 'scrabble', /^A needs|capital letter|each letter/],
    ['tiles', { A: 3 }, /from 72 to 500/],
    ['tiles', { A: 100 }, /house puzzles/],
  ])('of %s is refused as a game would refuse it', (kind, contents, message) => {
    const decision = decideSet(
      contentsOf([]),
      { type: 'SaveSet', kind, name: 'Box', contents },
      { by: 'sec', at: 1 },
    );
    expect(decision.refusal.message).toMatch(message);
  });
});
