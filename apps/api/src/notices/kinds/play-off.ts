import { stageOf, type BodyOf } from '@spellkeeper/competition';
import { on } from '@spellkeeper/ledger';
import { seasonStream } from '../../leagues/streams';
import { tell, toEach, type NoticeKind } from '../notice-kind';

interface PlayOff extends BodyOf<'PlayOffCalled'> {
  readonly season: string;
}

export const playOffNotice: NoticeKind<PlayOff> = {
  name: 'play-off',
  label: 'A play-off for my team',
  reactions: [
    on(seasonStream, {
      PlayOffCalled: ({ type, ...call }, jobs, occasion) =>
        tell(playOffNotice, { ...call, season: occasion.id }, jobs, occasion),
    }),
  ],
  topic: ({ season, division, stage, group, place }) => [season, division, stage, group, place].join('/'),

  async audience(about, facts) {
    const season = await facts.realSeason(about.season);
    const stands =
      season &&
      !season.ending &&
      stageOf(season, about)?.playOffs.some(
        ({ group, teams }) => group === about.group && teams.join() === about.teams.join(),
      );
    return stands ? toEach(await facts.playersOf(about.teams), about) : [];
  },

  async word({ season, division, stage, group, place, teams }, facts) {
    const [{ name, path }, level] = await Promise.all([facts.season(season), facts.list(teams)]);
    return {
      title: `A play-off has been called in ${name}`,
      detail: `${level} are level, and play for place ${place}.`,
      path: `${path}?division=${division}&stage=${stage}&group=${group}#play-offs`,
    };
  },
};
