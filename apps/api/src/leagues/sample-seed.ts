import type { League } from './streams';

/** What a sample season's dice and lots come from, so that no season repeats the last. Null for a real league. */
export function sampleSeedOf(
  { sampleSeed, seasons }: Pick<League, 'sampleSeed' | 'seasons'>,
  season: string,
): string | null {
  const isFirst = (seasons[0] ?? season) === season;
  return sampleSeed === null || isFirst ? sampleSeed : `${sampleSeed}/${season}`;
}
