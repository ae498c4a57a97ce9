import { createChance } from '@spellkeeper/chance';
import { isLeftToCaptains, judgesOf } from './bench';
import { hasInterest } from './court';
import { openDisputes, rulingsIn, told } from './docket';
import { isProvisional } from './result';
import { HOUR, officials, reverse, sitting, UPHOLD, VOID } from './testing/sitting';

describe('a result is provisional', () => {
  it('until the time to dispute it has passed', () => {
    const court = sitting();
    expect([court.wait(47), isProvisional(court.docket, 1)]).toEqual(['', true]);
    expect([court.wait(1), isProvisional(court.docket, 1)]).toEqual(['ResultBecameFinal', false]);
  });

  it('for longer by any time that the server was down', () => {
    const court = sitting();
    expect(court.change({ outages: [{ from: HOUR, to: 50 * HOUR }], now: 50 * HOUR })).toBe('TimeGivenBack');
    expect([court.wait(46), court.wait(1)]).toEqual(['', 'ResultBecameFinal']);
  });

  it('while a dispute is open', () => {
    const court = sitting();
    court.raise('hana');
    expect([court.wait(50), court.withdraw('hana')]).toEqual(['', 'DisputeWithdrawn ResultBecameFinal']);
  });

  it('until both captains confirm it', () => {
    const court = sitting();
    expect(['hana', 'hugh', 'hugh', 'abe'].map((by) => court.confirm(by))).toEqual([
      'not-awaited',
      'ResultConfirmed',
      'not-awaited',
      'ResultConfirmed ResultBecameFinal',
    ]);
  });

  it('though a confirmation does not outlast a new dispute or a new result', () => {
    const court = sitting();
    court.confirm('hugh');
    court.raise('hana');
    expect(court.confirm('abe')).toBe('ResultConfirmed');
    expect(court.change({ revision: 2 })).toBe('DisputeWindowOpened');
    expect([court.confirm('hugh', 1), court.confirm('hugh', 2)]).toEqual([
      'result-changed',
      'ResultConfirmed',
    ]);
  });

  it('until a neutral organiser closes it, which ends its disputes', () => {
    expect(sitting(officials('mod', 'hal')).close('hal')).toBe('own-team');
    expect(sitting({ revision: null }).close('org')).toBe('no-result');
    const court = sitting();
    court.raise('hana');
    expect(court.close('org')).toBe('DisputeLapsed ResultBecameFinal');
  });

  it('again once it is revised, and has no window while its fixture is back in play', () => {
    const court = sitting();
    court.wait(48);
    expect(isProvisional(court.docket, 2)).toBe(true);
    expect([court.change({ revision: null }), court.wait(100)]).toEqual(['ResultSuspended', '']);
    expect(court.raise('ava')).toBe('DisputeRaised');
  });
});

describe('whatever anyone does', () => {
  const PEOPLE = ['hugh', 'hana', 'abe', 'ava', 'hal', 'mod', 'org', 'dep'];
  const BENCHES = [
    officials('mod', 'org', 'dep'),
    officials('mod', 'hal'),
    officials('org', 'org'),
    officials(null, 'abe'),
  ];

  function playAtRandom(seed: number) {
    const chance = createChance(`docket-${seed}`);
    let draws = 0;
    const pick = (choices) => chance.pick(`draw-${draws++}`, choices);
    const court = sitting(BENCHES[seed % BENCHES.length]);
    for (let turn = 0; turn < 80; turn++) {
      const [by, number] = [pick(PEOPLE), pick([1, 2, 3])];
      const rule = () => court.rule(by, pick([VOID, UPHOLD, reverse(number)]), pick([1, 2]));
      pick([
        () => court.raise(by, number),
        () => court.appeal(by, pick([1, 2])),
        () => court.withdraw(by, number),
        () => court.respond(by, true, pick([1, 2]), pick([1, 2])),
        () => court.ruleUnasked(by),
        () => court.wait(pick([1, 10, 30])),
        rule,
        rule,
        rule,
      ])();
    }
    return court;
  }

  const courts = Array.from({ length: 100 }, (_, seed) => playAtRandom(seed));

  it('no official rules for their own team, or on an appeal against themselves', () => {
    let appealsHeard = 0;
    for (const { docket, context } of courts) {
      for (const dispute of docket.disputes) {
        const official = rulingsIn(dispute).filter(({ capacity }) => capacity !== 'agreement');
        expect(official.filter(({ by }) => hasInterest(context, by[0]))).toEqual([]);
        const [appeal, ...more] = told(dispute, 'RulingAppealed');
        expect(more).toEqual([]);
        const appealed = official.find(({ ruling }) => ruling === appeal?.ruling);
        const later = official.filter(({ ruling }) => ruling > appeal?.ruling);
        expect(later.filter(({ by }) => by[0] === appealed.by[0])).toEqual([]);
        appealsHeard += later.length;
      }
    }
    expect(appealsHeard).toBeGreaterThan(3);
  });

  it('time alone makes the result final, or leaves each dispute with both an official and the captains', () => {
    let leftOpen = 0;
    for (const court of courts) {
      for (const hours of [72, 72, 48]) court.wait(hours);
      const open = openDisputes(court.docket);
      expect(isProvisional(court.docket, 1)).toBe(open.length > 0);
      for (const dispute of open) {
        expect(judgesOf(court.docket, dispute, court.context)).not.toEqual([]);
        expect(isLeftToCaptains(court.docket, dispute, court.context)).toBe(true);
      }
      leftOpen += open.length;
    }
    expect(leftOpen).toBeGreaterThan(3);
  });
});
