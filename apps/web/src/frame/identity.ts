export const DESCRIPTION =
  'Play the word games Wxyzaerds and Wordplay with friends, against bots, or in a team league.';

/** The header's colour, which a phone takes for its own frame. */
export const NIGHT = '#1d1430';
