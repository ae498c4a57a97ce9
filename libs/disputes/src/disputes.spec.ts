import { at } from '@spellkeeper/decider';
import { reversalOf, statusOf, upshotOf } from './docket';
import { FRIENDLY, HOUR, officials, reverse, sitting, UPHOLD, VOID } from './testing/sitting';

const RULED = 'RulingMade DisputeWindowOpened';

function disputed(changes = {}) {
  const court = sitting(changes);
  expect(court.raise('hana')).toBe('DisputeRaised');
  return court;
}

const first = (court) => at(court.docket.disputes, 0);

describe('raising a dispute', () => {
  it('is for a player or a captain, during play or while the result is provisional', () => {
    expect(sitting({ revision: null }).raise('ava')).toBe('DisputeRaised');
    const court = sitting();
    expect(['hal', 'mod', 'org'].map((by) => court.raise(by))).toEqual(Array(3).fill('not-a-party'));
    expect(court.raise('hugh')).toBe('DisputeRaised');
  });

  it('is too late once the time has passed, even if no job has yet said so', () => {
    const court = sitting();
    court.context.now = 48 * HOUR;
    expect(court.raise('hana')).toBe('result-final');
  });

  it('allows a person one on each thing, three at once and ten in all', () => {
    const court = disputed();
    expect(court.raise('hana')).toBe('already-disputed');
    expect([2, 3, 4].map((step) => court.raise('hana', step)).at(-1)).toBe('too-many-open-disputes');
    for (let dispute = 1; dispute <= 7; dispute++) {
      court.withdraw('hana', dispute);
      expect(court.raise('hana', 10 + dispute)).toBe('DisputeRaised');
    }
    court.withdraw('hana', 8);
    expect(court.raise('hana', 30)).toBe('too-many-disputes');
    expect(court.raise('hugh')).toBe('DisputeRaised');
  });

  it('lets each of the other side answer once', () => {
    const court = disputed();
    expect(['hugh', 'ava', 'ava', 'abe'].map((by) => court.answer(by))).toEqual([
      'own-dispute',
      'DisputeAnswered',
      'already-answered',
      'DisputeAnswered',
    ]);
  });

  it('can be withdrawn by its raiser or their captain', () => {
    const court = disputed();
    expect(['abe', 'hugh', 'hana'].map((by) => court.withdraw(by))).toEqual([
      'not-yours',
      'DisputeWithdrawn',
      'dispute-settled',
    ]);
    expect(statusOf(first(court))).toBe('withdrawn');
  });

  it('lapses if the fixture is cancelled', () => {
    const court = disputed({ revision: null });
    expect(court.change({ cancelled: true })).toBe('DisputeLapsed');
    expect([court.raise('ava'), court.rule('org')]).toEqual(['fixture-cancelled', 'fixture-cancelled']);
  });
});

describe('who rules', () => {
  it('is the Moderator, and then the organiser if they do not in time', () => {
    expect(disputed().rule('mod')).toBe(RULED);
    const court = disputed();
    expect([court.wait(71), court.wait(1)]).toEqual(['', 'DisputeEscalated']);
    expect([court.rule('mod'), court.rule('org')]).toEqual(['not-yours', RULED]);
  });

  it('gives the Moderator back the time that the server was down, once', () => {
    const court = disputed({ revision: null });
    const outages = [{ from: 70 * HOUR, to: 80 * HOUR }];
    expect(court.change({ outages, now: 80 * HOUR })).toBe('TimeGivenBack');
    expect([court.wait(1), court.wait(1)]).toEqual(['', 'DisputeEscalated']);
  });

  it('is never anyone in either team', () => {
    const court = disputed(officials('hal', 'ava', 'hana', 'dep'));
    expect(first(court).hearing.level).toBe('organiser');
    expect(['hal', 'ava', 'hana', 'hugh'].map((by) => court.rule(by))).toEqual(Array(4).fill('own-team'));
    expect(court.rule('dep')).toBe(RULED);
  });

  it('is the organiser unasked, at any time, and the Moderator only during play', () => {
    const court = sitting();
    court.wait(48);
    expect([court.ruleUnasked('mod'), court.ruleUnasked('hugh')]).toEqual(['not-asked', 'own-team']);
    expect(court.ruleUnasked('org', UPHOLD)).toBe('nothing-to-uphold');
    expect(court.ruleUnasked('org')).toBe(`ReviewOpened ${RULED}`);
    expect(court.appeal('abe')).toBe('RulingAppealed');
    expect(sitting({ revision: null }).ruleUnasked('mod')).toBe('ReviewOpened RulingMade');
  });
});

describe('an appeal', () => {
  it('is not lost by one captain when the other makes one and withdraws it', () => {
    const court = disputed(officials('mod', 'org', 'dep'));
    court.rule('mod');
    expect([court.appeal('hugh'), court.withdraw('hugh')]).toEqual(['RulingAppealed', 'DisputeWithdrawn']);
    court.rule('org', reverse(1));
    expect([court.appeal('hugh'), court.appeal('abe')]).toEqual(['already-appealed', 'RulingAppealed']);
    expect([court.rule('org', UPHOLD), court.rule('dep', UPHOLD)]).toEqual(['own-ruling', RULED]);
    expect(court.appeal('abe')).toBe('already-appealed');
  });

  it('is a captain’s, against a ruling, once', () => {
    const court = disputed();
    expect(court.appeal('abe')).toBe('no-ruling');
    court.rule('mod');
    expect([court.appeal('ava'), court.appeal('abe')]).toEqual(['not-captain', 'RulingAppealed']);
    expect([court.answer('ava'), court.answer('hana')]).toEqual(['own-dispute', 'DisputeAnswered']);
    expect([court.rule('mod', UPHOLD), court.rule('org', reverse(1))]).toEqual(['own-ruling', RULED]);
    expect(court.appeal('hugh')).toBe('already-appealed');
  });

  it('has the full time to dispute, however late the ruling came', () => {
    const court = disputed();
    court.wait(60);
    court.rule('mod');
    expect([court.wait(47), court.appeal('abe')]).toEqual(['', 'RulingAppealed']);
  });

  it('against the organiser goes to a deputy, and the organiser can neither close nor overrule it', () => {
    const court = disputed(officials('mod', 'org', 'dep'));
    court.rule('org');
    court.appeal('abe');
    expect([court.rule('org', UPHOLD), court.close('org')]).toEqual(['own-ruling', 'own-ruling']);
    expect(court.rule('dep', reverse(1))).toBe(RULED);
    expect(court.rule('org', reverse(2))).toBe('own-ruling');
  });

  it('that nobody can hear leaves the last decision standing', () => {
    const court = disputed();
    court.rule('org');
    court.appeal('abe');
    expect(court.wait(72)).toBe('DisputeLapsed ResultBecameFinal');
    expect(statusOf(first(court))).toBe('ruled');
  });
});

describe('a reversal', () => {
  it('undoes a ruling once, and can be reversed in its turn', () => {
    const court = disputed();
    court.rule('mod');
    expect([2, 1, 1].map((ruling) => court.rule('mod', reverse(ruling)))).toEqual([
      'no-such-ruling',
      RULED,
      'already-reversed',
    ]);
    expect(upshotOf(first(court), { ruling: 3, remedy: reverse(2) })).toEqual({
      ruling: 1,
      remedy: VOID,
      undone: false,
    });
    court.rule('mod', reverse(2));
    expect(reversalOf(first(court), 1)).toBeNull();
  });

  it('of a ruling that upheld the record opens the dispute again', () => {
    const court = disputed();
    court.rule('mod', UPHOLD);
    expect(court.rule('org', reverse(1))).toBe('RulingMade DisputeReopened DisputeWindowOpened');
    expect(first(court).hearing).toMatchObject({ level: 'organiser', asker: { player: 'hana' } });
  });

  it('is not the Moderator’s to make over the organiser, or of a final result', () => {
    const overruled = disputed();
    overruled.rule('org');
    expect(overruled.rule('mod', reverse(1))).toBe('not-yours');
    const final = disputed();
    final.rule('mod');
    final.wait(48);
    expect([final.rule('mod', reverse(1)), final.rule('org', reverse(1))]).toEqual(['result-final', RULED]);
  });
});

describe('where nobody is left to rule', () => {
  const NOBODY = officials(null, 'hal');

  it('the captains may agree a ruling, which neither can appeal', () => {
    const court = disputed(NOBODY);
    expect([court.rule('hana'), court.rule('hugh')]).toEqual(['own-team', 'RulingProposed']);
    expect([court.respond('hugh'), court.respond('abe')]).toEqual(['', `ProposalAccepted ${RULED}`]);
    expect(court.appeal('abe')).toBe('ruling-agreed');
  });

  it('nobody agrees to a proposal that has been replaced or declined', () => {
    const court = disputed(NOBODY);
    court.rule('hugh', UPHOLD);
    court.rule('hugh', VOID);
    expect(court.respond('abe', true, 1)).toBe('no-such-proposal');
    expect([court.respond('abe', false, 2), court.respond('abe', true, 2)]).toEqual([
      'ProposalDeclined',
      'no-such-proposal',
    ]);
  });

  it('one captain cannot agree for a team that has none', () => {
    const captains = [
      { player: 'hugh', side: 0 },
      { player: null, side: 1 },
    ];
    const court = disputed({ ...NOBODY, captains });
    expect([court.rule('hugh'), court.confirm('hugh')]).toEqual(['RulingProposed', 'ResultConfirmed']);
  });

  it('a dispute that the organiser leaves stays open, and the captains may then agree', () => {
    const court = disputed();
    expect([court.wait(72), court.rule('hugh')]).toEqual(['DisputeEscalated', 'own-team']);
    expect([court.wait(72), court.wait(1000)]).toEqual(['DisputeOverdue', '']);
    expect(court.rule('hugh')).toBe('RulingProposed');
  });

  it('a friendly needs every player', () => {
    const court = disputed(FRIENDLY);
    expect([court.withdraw('hugh'), court.rule('hana')]).toEqual(['not-yours', 'RulingProposed']);
    expect(['hugh', 'ava', 'abe'].map((by) => court.respond(by)).at(-1)).toBe('ProposalAccepted RulingMade');
    expect(disputed(FRIENDLY).wait(72)).toBe('DisputeLapsed');
  });
});
