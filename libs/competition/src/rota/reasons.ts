/** Why a Moderator's duty fell as it did. */
export const DUTY_REASONS = [
  'turn',
  'same-club',
  'stand-in',
  'no-neutral-team',
  'no-neutral-member',
] as const;
export type DutyReason = (typeof DUTY_REASONS)[number];

const SENTENCES: Readonly<Record<DutyReason, string>> = {
  turn: 'It is this team’s turn on the rota.',
  'same-club':
    'It is this team’s turn on the rota. It shares a club with one side, as no other club could take the duty with the rota kept even.',
  'stand-in': 'This team stands in, as the one on the rota had no neutral member to send.',
  'no-neutral-team': 'The duty falls to the organiser, as every team in the season is in this fixture.',
  'no-neutral-member': 'The duty falls to the organiser, as no other team had a neutral member to send.',
};

export function describeDuty(reason: DutyReason): string {
  return SENTENCES[reason];
}
