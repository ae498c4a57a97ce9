import { describeLead } from './describe-lead';

const next = { team: { name: 'Toads' }, spread: -110 };

it('says what spread is, and whose the other figure is', () => {
  expect(describeLead({ spread: 110, lead: { step: 'SPREAD' } }, next)).toBe(
    'Ahead of Toads on spread (scores for, less scores against): +110 to −110.',
  );
});

it('gives any other reason as the server words it', () => {
  const lead = { step: 'BOARD_POINTS', explanation: 'Ahead on board points, 3 to 2.' };
  expect(describeLead({ spread: 110, lead }, next)).toBe(lead.explanation);
});
