import type { Part } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { endOf, type Outline } from '../games/replay/outline';
import { TimelineMark } from '../games/replay/timeline';
import type { DisputeLineFragment, DocketDetailFragment } from '../graphql/generated/graphql';
import { Card } from '../ui/card';
import { DisputeRows, whoRaised } from './dispute-rows';
import { FollowDocket } from './follow-docket';
import { DisputeOrRule } from './raise-dispute';

interface InGame {
  readonly docket: DocketDetailFragment;
  readonly game: string;
}

function disputesOf({ docket, game }: InGame): DisputeLineFragment[] {
  return docket.disputes.filter(({ subject }) => subject.game?.id === game);
}

export function DisputeMarks({ outline, ...inGame }: InGame & { readonly outline: Outline }): ReactNode {
  return disputesOf(inGame).map((dispute) => {
    const { step, part, name } = dispute.subject;
    const marked = step ?? endOf(outline, part);
    const label = `${whoRaised(dispute)}: ${name}`;
    return (
      dispute.raisedBy &&
      marked && <TimelineMark key={dispute.id} kind="dispute" step={marked} label={label} />
    );
  });
}

function nameOfPart({ name, seat }: Part, names: readonly string[]): string {
  return seat === null ? name.toLowerCase() : `${names[seat]}’s ${name.toLowerCase()}`;
}

interface Props extends InGame {
  readonly step: number;
  /** That of the step, if it is in one. */
  readonly part: Part | null;
  readonly partNoun: string;
  /** By seat. */
  readonly names: readonly string[];
}

/** A game's disputes, and the way to raise one about the step on show. */
export function ReplayDisputes({ step, part, partNoun, names, ...inGame }: Props): ReactNode {
  const { docket, game } = inGame;
  const disputes = disputesOf(inGame);
  const mayAct = docket.viewerCanRaise || docket.viewerCanRuleUnasked;
  const actions = { docket, isFriendly: docket.id === game };
  return (
    <>
      <FollowDocket id={docket.id} version={docket.version} />
      {(mayAct || docket.whyViewerCannotRaise || disputes.length > 0) && (
        <Card id="disputes" title="Disputes">
          <div className="grid grid-cols-1 gap-2">
            {disputes.length > 0 && <DisputeRows disputes={disputes} />}
            {mayAct && (
              <p className="text-sm text-muted">
                {part
                  ? `This is ${nameOfPart(part, names)}. For another, step through the replay.`
                  : `For a word or a score, go to a step of its ${partNoun}.`}
              </p>
            )}
            {mayAct && (
              <div className="flex flex-wrap gap-2">
                {part && (
                  <DisputeOrRule
                    {...actions}
                    subject={{ gameId: game, part: part.id }}
                    what={`this ${partNoun}`}
                  />
                )}
                {docket.viewerCanRaise && (
                  <DisputeOrRule {...actions} subject={{ gameId: game, step }} what="this step" />
                )}
                <DisputeOrRule {...actions} subject={{ gameId: game }} what="the whole game" />
              </div>
            )}
            {docket.whyViewerCannotRaise && (
              <p className="text-sm text-muted">{docket.whyViewerCannotRaise}</p>
            )}
          </div>
        </Card>
      )}
    </>
  );
}
