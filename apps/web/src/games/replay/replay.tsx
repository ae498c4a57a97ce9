'use client';

import { useMemo, type ReactNode } from 'react';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { LocalTime } from '../../ui/local-time';
import { describeMoment } from '../describe-moment';
import { GameHeading } from '../game-heading';
import { GameLayout } from '../game-layout';
import { useKind } from '../kind-context';
import type { LoadedGame } from '../load-game';
import { extend, latestOf } from '../moments';
import { gameName, seatNames, viewerOf } from '../naming';
import { Seats } from '../seats';
import { GoToStep, StepLink } from '../step-link';
import { Controls } from './controls';
import { useFreshReplay } from './use-fresh-replay';
import { useStep } from './use-step';

const EVENTS_LISTED = 7;

/** Any game, one event at a time. */
export function Replay({
  loaded: { id, company, board, happenings },
}: {
  readonly loaded: LoadedGame;
}): ReactNode {
  const kind = useKind();
  const all = useMemo(() => extend(kind.rules, [], happenings), [kind, happenings]);
  useFreshReplay(id, latestOf(all));
  const [step, goTo] = useStep(all.length);

  const moments = all.slice(0, step);
  const moment = latestOf(moments);
  const { game } = moment;

  const names = seatNames(company);
  const position = { id, names, moments, view: game.rules.view(game.play, viewerOf(company)) };
  const landmarks = all.filter(({ event }) => kind.landmark.types.includes(event.type));
  const firstListed = Math.max(0, Math.min(step - Math.ceil(EVENTS_LISTED / 2), all.length - EVENTS_LISTED));

  return (
    <GoToStep value={goTo}>
      <GameLayout
        heading={
          <div className="mb-2 flex items-center justify-between gap-3 lg:mb-0">
            {!board && (
              <span aria-hidden className="font-display text-2xl font-semibold lg:hidden">
                Replay
              </span>
            )}
            <GameHeading title={`Replay: ${gameName(company, board)}`} game={game} board={board} tucked />
            <ButtonLink href={`/games/${id}`} size="small" className="ml-auto shrink-0">
              Back to the game
            </ButtonLink>
          </div>
        }
        seats={<Seats {...{ game, names, board }} view={position.view} mySeat={company.viewer.seat} />}
        table={
          <>
            <Card className="grid gap-2 max-sm:p-3">
              <Controls
                step={step}
                last={all.length}
                landmarks={landmarks.map(({ version }) => version)}
                landmarkName={kind.landmark.name}
                goTo={goTo}
              />
              <div className="min-h-17 sm:min-h-12">
                <p className="text-xs text-muted">
                  Step {step} of {all.length} · <LocalTime at={moment.at} show="date" />,{' '}
                  <LocalTime at={moment.at} show="time" />
                </p>
                <p role="status" translate="no" className="font-medium">
                  {describeMoment(kind, moment, names)}
                </p>
              </div>
            </Card>
            <kind.Still {...position} state={game.play} before={(moments.at(-2) ?? moment).game.play} />
          </>
        }
        beside={
          <>
            <Card title="Events">
              <ol translate="no" className="-mx-2 text-sm">
                {all.slice(firstListed, firstListed + EVENTS_LISTED).map((listed) => (
                  <li key={listed.version}>
                    <StepLink
                      game={id}
                      step={listed.version}
                      aria-current={listed === moment ? 'step' : undefined}
                      className="flex gap-2 rounded-lg px-2 py-1.5 hover:bg-sunken aria-[current]:bg-sunken aria-[current]:font-semibold"
                    >
                      <span className="min-w-6 shrink-0 text-muted">{listed.version}</span>
                      <span className="min-w-0">{describeMoment(kind, listed, names)}</span>
                    </StepLink>
                  </li>
                ))}
              </ol>
            </Card>
            <kind.Records {...position} />
          </>
        }
      />
    </GoToStep>
  );
}
