import { at } from '@spellkeeper/decider';
import type { OpenClaim as Claim, Wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Segmented } from '../../../ui/segmented';
import type { ScoringPosition, TypedMove } from '../../game-kind';
import { OpenClaim } from '../table/open-claim';
import { HandForm } from './hand-form';

type Props = ScoringPosition<Wxyzaerds>;

/** The scorer's side of a game with real dice. */
export function Scoring(props: Props): ReactNode {
  const { view, names, enter } = props;
  const { hand, sheet, pool, options, openClaim } = view;
  if (!hand) return null;
  const unplayed = sheet.length === 0 && !hand.roll && view.sidesOut.length === 0;
  const grew = options.poolGrows && sheet.at(-1)?.formations.some(({ kind }) => kind === 'wizard-word');
  return (
    <section aria-label="The table" className="felt grid grid-cols-1 gap-2 rounded-2xl p-2 sm:p-4">
      {unplayed && names.length > 1 && (
        <Segmented
          label="Who rolled Providence first?"
          className="mb-1"
          value={hand.seat}
          options={names.map((label, value) => ({ label, value }))}
          onChange={(seat) => enter({ by: seat, move: { type: 'NameStarter', seat } })}
        />
      )}
      <div className="flex items-baseline justify-between gap-2 px-1">
        <h2 className="truncate text-xl">{at(names, hand.seat)}’s hand</h2>
        <p className="shrink-0 text-sm text-muted">
          {hand.playOff ? `Play-off ${hand.number}` : `${hand.number} of ${options.hands}`} ·{' '}
          <span className={grew ? 'font-bold text-gold' : undefined}>
            {grew && 'now '}
            {pool.length} dice
          </span>
        </p>
      </div>
      {hand.claim && !openClaim && (
        <p className="px-1 text-sm text-gold">
          {hand.claim.word} does not count. Lay out again, from the same dice.
        </p>
      )}
      {openClaim ? (
        <>
          <OpenClaim view={{ ...view, seat: null }} names={names} />
          <ClaimAnswers {...props} claim={openClaim} />
        </>
      ) : (
        <HandForm {...props} hand={hand} />
      )}
    </section>
  );
}

function ClaimAnswers({ claim, names, enter }: Props & { readonly claim: Claim }): ReactNode {
  const answer = (by: TypedMove['by'], accept: boolean): TypedMove<Wxyzaerds> => ({
    by,
    move: { type: 'AnswerClaim', accept },
  });
  const { awaiting } = claim;
  const deciders = awaiting.length > 0 ? awaiting : (['moderator'] as const);
  const nameOf = (by: TypedMove['by']): string => (by === 'moderator' ? 'The Moderator' : at(names, by));
  return (
    <div className="grid gap-2">
      <Button
        variant="primary"
        size="large"
        busy={false}
        onClick={() => enter(...deciders.map((by) => answer(by, true)))}
      >
        {deciders.length > 1 ? 'They all accept' : `${nameOf(deciders[0])} accepts`}
      </Button>
      {deciders.map((by) => (
        <Button key={by} busy={false} onClick={() => enter(answer(by, false))}>
          {nameOf(by)} {by === 'moderator' ? 'turns it down' : 'objects'}
        </Button>
      ))}
      <Button variant="quiet" onClick={() => enter({ by: claim.seat, move: { type: 'WithdrawClaim' } })}>
        {nameOf(claim.seat)} withdraws it
      </Button>
    </div>
  );
}
