'use client';

import { at } from '@spellkeeper/decider';
import { describeDecree, type Part } from '@spellkeeper/game';
import { useMemo, type ReactNode } from 'react';
import { GameFiles } from '../../downloads/game-files';
import { ReceiptWarning } from '../../records/receipt-warning';
import { RecordCard } from '../../records/record-card';
import { useReceipt } from '../../records/use-receipt';
import { DisputeMarks, ReplayDisputes } from '../../disputes/replay-disputes';
import type { DocketDetailFragment } from '../../graphql/generated/graphql';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { LocalTime } from '../../ui/local-time';
import { describeMoment } from '../describe-moment';
import { GameHeading } from '../game-heading';
import { GameLayout } from '../game-layout';
import { useKind } from '../kind-context';
import type { LoadedGame } from '../load-game';
import { extend, latestOf } from '../moments';
import { gameName, seatNames } from '../naming';
import { senderName, type People } from '../people';
import { PlayedAndRuled, RulingList, Rulings } from '../rulings';
import { Seats } from '../seats';
import { GoToStep } from '../step-link';
import { Controls } from './controls';
import { NearbyEvents } from './nearby-events';
import { endOf, outlineOf, partAt } from './outline';
import { positionAt } from './past-position';
import { RunningTotals } from './running-totals';
import { TimelineMark } from './timeline';
import { useFreshReplay } from './use-fresh-replay';
import { useStep } from './use-step';

interface Props {
  readonly loaded: LoadedGame;
  readonly people: People;
  readonly docket: DocketDetailFragment | null;
}

/** Any game, one event at a time. */
export function Replay({ loaded, people, docket }: Props): ReactNode {
  const { id, company, board, happenings } = loaded;
  const { testimony } = useReceipt(loaded);
  const kind = useKind();
  const all = useMemo(() => extend(kind.rules, [], happenings), [kind, happenings]);
  const outline = useMemo(() => outlineOf(kind, all), [kind, all]);
  const { parts, spans, landmarks, rulings } = outline;
  const latest = latestOf(all);
  useFreshReplay(id, latest);
  const [step, goTo] = useStep(all.length, outline);

  const position = positionAt(step, { loaded, people, all, outline });
  const { moments, view, names: namesThen } = position;
  const moment = latestOf(moments);
  const { game } = moment;
  const part = partAt(outline, step);
  const onPart = rulings.filter((ruling) => ruling.part === part?.id);

  const names = seatNames(company);

  return (
    <GoToStep value={goTo}>
      <ReceiptWarning {...testimony} />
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
        seats={<Seats {...{ game, view, board }} names={namesThen} mySeat={company.viewer.seat} />}
        table={
          <>
            <Card className="grid gap-2 max-sm:p-3">
              <Controls
                step={step}
                last={all.length}
                landmarks={landmarks}
                landmarkName={kind.rules.rulings.partNoun}
                goTo={goTo}
              >
                {rulings.map(({ id: ruling, decree, moment: { version }, part: ruled }) => {
                  const label = describeDecree(latest.game, decree, (seat) => at(names, seat));
                  const steps = new Set([endOf(outline, ruled) ?? version, version]);
                  return [...steps].map((marked) => (
                    <TimelineMark key={`${ruling}/${marked}`} kind="ruling" step={marked} label={label} />
                  ));
                })}
                {docket && <DisputeMarks docket={docket} game={id} outline={outline} />}
              </Controls>
              <div className="min-h-17 sm:min-h-12">
                <p className="text-xs text-muted">
                  Step {step} of {all.length} · <LocalTime at={moment.at} show="date" />,{' '}
                  <LocalTime at={moment.at} show="time" /> · by {senderName(moment, people)}
                </p>
                <p role="status" translate="no" className="font-medium">
                  {describeMoment(kind, moment, namesThen)}
                </p>
              </div>
            </Card>
            <kind.Still {...position} />
            {part && onPart.length > 0 && (
              <Card title={`Rulings on this ${kind.rules.rulings.partNoun}`}>
                <PlayedAndRuled
                  what={part.name}
                  names={names}
                  played={part.pointsAsPlayed}
                  ruled={part.points}
                  seats={seatsIn(part)}
                />
                <RulingList {...{ id, names, people }} game={latest.game} rulings={onPart} />
              </Card>
            )}
            {docket && (
              <ReplayDisputes
                {...{ docket, step, part, names }}
                game={id}
                partNoun={kind.rules.rulings.partNoun}
              />
            )}
          </>
        }
        beside={
          <>
            <RunningTotals {...{ parts, spans, names, step }} moments={all} />
            <Rulings {...{ id, rulings, names, people }} game={latest.game} />
            <NearbyEvents {...{ id, people, step }} moments={all} />
            <kind.Records {...position} />
            <GameFiles id={id} />
            {latest.game.summary.result && <RecordCard game={id} />}
          </>
        }
      />
    </GoToStep>
  );
}

/** A hand's player, or whoever has points in a round either way. */
function seatsIn({ seat, points, pointsAsPlayed }: Part): number[] {
  if (seat !== null) return [seat];
  return [...points.keys()].filter((other) => points[other] !== 0 || pointsAsPlayed[other] !== 0);
}
