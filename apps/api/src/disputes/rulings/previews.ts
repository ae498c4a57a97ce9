import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { SIDES, type BySide, type Fixture } from '@spellkeeper/competition';
import { at, refuse, valid, type Checked, type Refused } from '@spellkeeper/decider';
import { canonicalJson, sha256 } from '@spellkeeper/digest';
import { rulingsIn, yetToAgree } from '@spellkeeper/disputes';
import type { AnyEvent, Outcome, Rehearsal, StreamType } from '@spellkeeper/ledger';
import { Names } from '../../accounts/names';
import { gameStream } from '../../games/game-stream';
import { Rehearsals } from '../../jobs/rehearsals';
import type { EffectsNode } from '../../leagues/effects/describe-effects';
import { SeasonEffects } from '../../leagues/effects/season-effects';
import { fixtureStream } from '../../leagues/streams';
import type { Sending } from '../../ledger/ledger-command';
import type { Actor } from '../../policy/actor';
import { DocketCommand, type DocketRequest } from '../commands/docket-command';
import { docketStream } from '../docket-stream';
import { Dockets } from '../dockets';
import { disputeIn, seasonOfDocket } from '../ids';
import { Scenes, type Scene } from '../scenes';
import { describeRemedy } from '../wording';
import {
  boardNotes,
  fixtureChange,
  gameNotes,
  partChanges,
  totalChanges,
  type Change,
  type NamedChange,
} from './effects';

export interface RulingPreview {
  readonly order: string;
  readonly parts: readonly NamedChange[];
  readonly totals: readonly NamedChange[];
  readonly notes: readonly string[];
  readonly fixture: NamedChange<BySide<number>> | null;
  readonly season: EffectsNode | null;
  readonly digest: string;
}

const NO_CAPTAIN = refuse('no-captain', 'The other team has no captain to agree a ruling with.');
const EFFECTS_CHANGED = refuse(
  'effects-changed',
  'Something has changed since the preview, and the ruling would now do something else. Nothing has been done.',
);

/** Says what a ruling would change, by making it in a rehearsal. */
@Injectable()
export class RulingPreviews {
  constructor(
    private readonly commands: CommandBus,
    private readonly rehearsals: Rehearsals,
    private readonly dockets: Dockets,
    private readonly scenes: Scenes,
    private readonly seasonEffects: SeasonEffects,
    private readonly names: Names,
  ) {}

  async of(actor: Actor | null, docket: string, request: DocketRequest): Promise<Checked<RulingPreview>> {
    const rehearsed = await this.rehearsals.of(actor, (sending) =>
      this.sendAndAgree(sending, docket, request),
    );
    if (!rehearsed.ok) return rehearsed;
    const { rehearsal } = rehearsed;
    const dispute = at(
      (await rehearsal.after(docketStream, docket)).state.disputes,
      disputeIn(rehearsed) - 1,
    );
    const rulings = rulingsIn(dispute);
    const scene = await this.scenes.of(docket, dispute.subject);
    const season = seasonOfDocket(docket);
    const game = await changeIn(rehearsal, gameStream, dispute.subject.game);
    const fixture = await changeIn(rehearsal, fixtureStream, season && docket);
    const preview = {
      order: describeRemedy(dispute, at(rulings, rulings.length - 1).remedy, scene),
      parts: game ? partChanges(game, scene) : [],
      totals: game ? totalChanges(game, scene) : [],
      notes: [
        ...(game ? gameNotes(game, scene) : []),
        ...(fixture ? await this.boardNotes(fixture, scene) : []),
      ],
      fixture: fixture && fixtureChange(fixture, scene),
      season: season === null ? null : await this.seasonEffects.of(rehearsal, season),
    };
    // Running totals move with every turn of a live game, which is no reason to make an official look again.
    const { totals, ...lasting } = preview;
    return valid({ ...preview, digest: sha256(canonicalJson(lasting)) });
  }

  /** Why a ruling should not go ahead: it could not be carried out, or would not do what its sender was shown. */
  async objection(
    actor: Actor | null,
    docket: string,
    request: DocketRequest,
    expecting?: string | null,
  ): Promise<Refused | null> {
    const preview = await this.of(actor, docket, request);
    if (!preview.ok) return preview;
    return expecting && expecting !== preview.value.digest ? EFFECTS_CHANGED : null;
  }

  /** A proposal is followed to where everyone has agreed to it. */
  private async sendAndAgree(sending: Sending, docket: string, request: DocketRequest): Promise<Outcome> {
    let outcome = await this.commands.execute(new DocketCommand(sending, docket, request));
    if (!outcome.ok || !sending.rehearsal) return outcome;
    const dispute = 'dispute' in request ? request.dispute : disputeIn(outcome);
    const { proposal } = at(
      (await sending.rehearsal.after(docketStream, docket)).state.disputes,
      dispute - 1,
    );
    const court = proposal && (await this.dockets.find(docket))?.court;
    if (!proposal || !court) return outcome;
    for (const id of new Set(yetToAgree(proposal, court))) {
      if (id === null) return NO_CAPTAIN;
      const agreeing = { ...sending, actor: { id, playerIds: [id], roles: [] } };
      const answer = { type: 'AnswerProposal', dispute, proposal: proposal.proposal, agrees: true } as const;
      outcome = await this.commands.execute(new DocketCommand(agreeing, docket, answer));
      if (!outcome.ok) break;
    }
    return outcome;
  }

  private async boardNotes(fixture: Change<Fixture>, scene: Scene): Promise<string[]> {
    const ids = fixture.after.boards.flatMap(({ players }) => SIDES.flatMap((side) => players[side]));
    const names = await Promise.all(ids.map((id) => this.names.load(id)));
    return boardNotes(fixture, scene, (id) => at(names, ids.indexOf(id)));
  }
}

async function changeIn<State, Event extends AnyEvent>(
  rehearsal: Rehearsal,
  stream: StreamType<State | null, Event>,
  id: string | null,
): Promise<Change<State> | null> {
  if (id === null) return null;
  const [{ state: before }, { state: after }] = [
    await rehearsal.before(stream, id),
    await rehearsal.after(stream, id),
  ];
  return before && after ? { before, after } : null;
}
