/** Why a Moderator's duty fell as it did. */
export const DUTY_REASONS = [
  'turn',
  'same-club',
  'stand-in',
  'swap',
  'from-outside',
  'no-neutral-team',
  'no-neutral-member',
  'nobody-available',
] as const;
export type DutyReason = (typeof DUTY_REASONS)[number];

const SENTENCES: Readonly<Record<DutyReason, string>> = {
  turn: 'It is this team’s turn on the rota.',
  'same-club':
    'It is this team’s turn on the rota. It shares a club with one side, as no other club could take the duty with the rota kept even.',
  'stand-in': 'This team stands in, as the one on the rota could not send anyone.',
  swap: 'This duty was swapped for another.',
  'from-outside': 'This team helps out, as none in the fixture’s own stage could send anyone.',
  'no-neutral-team': 'The duty falls to the organiser, as every team in the season is in this fixture.',
  'no-neutral-member':
    'The duty falls to the organiser, as no other team had a neutral member with an account to send.',
  'nobody-available':
    'The duty falls to the organiser, as everyone neutral is away or at another venue then.',
};

export function describeDuty(reason: DutyReason): string {
  return SENTENCES[reason];
}
