import type { ReactNode } from 'react';
import { friendlyPath } from '../frame/addresses';
import type { HeardCallFragment } from '../graphql/generated/graphql';
import { Crest } from '../teams/crest';
import { ButtonLink } from '../ui/button';
import { LocalTime } from '../ui/local-time';
import { AnswerCall, ProposeFriendly } from './call-actions';
import { Cry } from './cry';

const DIRECTIONS = ['From behind the oaks', 'Across the pond', 'From the bandstand', 'Far off, by the gate'];
// In tiles: the pause before each answer.
const BEAT = 6;

/** One call, and the answers that come back. */
export function CallScene({
  call,
  isOwn,
}: {
  readonly call: HeardCallFragment;
  readonly isOwn?: boolean;
}): ReactNode {
  const { id, caller, team, callCode, answers } = call;
  const word = callCode ?? 'HALLOO';
  return (
    <article className="felt grid gap-4 rounded-2xl p-4 wrap-anywhere sm:p-5">
      <div className="grid gap-2">
        <p>
          <strong>{isOwn ? 'You call' : `${caller.name} calls`}</strong>
          {team && ` for ${team.name}`}{' '}
          <span className="text-sm text-muted">
            · <LocalTime at={call.at} />
          </span>
        </p>
        <Cry word={word} />
      </div>
      <div aria-live="polite" className="grid gap-4 empty:hidden">
        {answers.map((answer, index) => (
          <div
            key={answer.id}
            className="grid justify-items-start gap-2 border-l-2 border-gold/60 pl-3 sm:ml-8"
          >
            <p>
              {answer.team ? (
                <>
                  {isOwn && `${DIRECTIONS[index % DIRECTIONS.length]}: `}
                  <Crest of={answer.team} className="mr-1.5 [--crest:1.25rem]" />
                  <strong>{answer.team.name}</strong>
                </>
              ) : (
                <>
                  Close by, your own: <strong>{answer.teamMate?.name}</strong>
                </>
              )}
            </p>
            <Cry word={answer.word} after={word.length + BEAT * (index + 1)} />
            {answer.mostBoards > 0 && (
              <ProposeFriendly callId={id} answerId={answer.id} mostBoards={answer.mostBoards} />
            )}
            {answer.friendly && (
              <ButtonLink size="small" href={friendlyPath(answer.friendly)}>
                Go to the friendly
              </ButtonLink>
            )}
          </div>
        ))}
        {isOwn && answers.length === 0 && (
          <p className="text-muted">
            Only the leaves stir. No other team wants to be found just now
            {team ? ', but your team-mates have a day to answer.' : '.'}
          </p>
        )}
      </div>
      {call.viewerCanAnswer && (
        <div className="grid justify-items-start gap-2">
          <AnswerCall callId={id} />
        </div>
      )}
    </article>
  );
}
