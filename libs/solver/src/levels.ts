/** Weakest first. Both games have a bot at each. */
export const BOT_LEVELS = ['novice', 'apprentice', 'adept', 'archmage'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];
