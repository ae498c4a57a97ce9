/** How many jobs of each queue one process runs at once. They are apart so that slow work never holds up a clock. */
export const QUEUES = {
  /** Deadlines. They are left alone unless people can reach the site. */
  clocks: 20,
  /** What follows from an event at once. */
  sequels: 10,
  /** These mostly wait, between moves. */
  bots: 200,
  /** What an administrator asks for, such as a rebuild. */
  upkeep: 1,
  /** One for the backlog, and the rest for reviews that someone is waiting for. */
  reviews: 4,
};

export type QueueName = keyof typeof QUEUES;

export const QUEUE_NAMES = Object.keys(QUEUES) as QueueName[];
