import type { PastPosition } from '../game-kind';
import type { LoadedGame } from '../load-game';
import { latestOf, type Moment } from '../moments';
import { viewerOf } from '../naming';
import { namesAt, type People } from '../people';
import { rulingAt, type Outline } from './outline';

interface WholeGame {
  readonly loaded: LoadedGame;
  readonly people: People;
  readonly all: readonly Moment[];
  readonly outline: Outline;
}

/** A game as it stood at one of its steps. */
export function positionAt(step: number, { loaded, people, all, outline }: WholeGame): PastPosition {
  const moments = all.slice(0, step);
  const moment = latestOf(moments);
  const { rules, play } = moment.game;
  return {
    id: loaded.id,
    names: namesAt(moment, people),
    moments,
    view: rules.view(play, viewerOf(loaded.company)),
    state: play,
    before: (moments.at(-2) ?? moment).game.play,
    latest: latestOf(all).game.play,
    ruledPart: rulingAt(outline, step)?.part ?? null,
  };
}
