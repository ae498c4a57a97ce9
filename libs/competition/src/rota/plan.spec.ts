import fc from 'fast-check';
import { sum } from '../result';
import { planRota, type Vacancy } from './plan';

const TEAMS = ['A', 'B', 'C', 'D'];
const team = fc.constantFrom(...TEAMS);
const round = fc.nat(1);
const candidates = fc.uniqueArray(fc.record({ team, sameClub: fc.boolean() }), {
  minLength: 1,
  selector: (candidate) => candidate.team,
});

function everyRota([first, ...rest]: Vacancy[]): string[][] {
  return first
    ? everyRota(rest).flatMap((rota) => first.candidates.map(({ team }) => [team, ...rota]))
    : [[]];
}

it('plans the evenest rota there is, and of those the one with the fewest club-mates', () => {
  const vacancies = fc.array(fc.record({ round, candidates }), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(vacancies, fc.array(fc.record({ round, team }), { maxLength: 4 }), (vacancies, duties) => {
      const badness = (rota: (string | null)[]) => {
        const all = [...rota, ...duties.map(({ team }) => team)];
        const unevenness = sum(TEAMS.map((team) => all.filter((given) => given === team).length ** 2));
        const chosen = vacancies.map(({ candidates }, index) =>
          candidates.find(({ team }) => team === rota[index])!,
        );
        return unevenness * 100 + chosen.filter(({ sameClub }) => sameClub).length;
      };
      const planned = planRota(vacancies, { duties, freeMembers: () => 1 });
      expect(badness(planned)).toBe(Math.min(...everyRota(vacancies).map(badness)));
    }),
    { seed: 3, numRuns: 300 },
  );
});
