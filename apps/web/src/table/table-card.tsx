import { isPassed, scorersSide, sidesOf, type GameSummary } from '@spellkeeper/game';
import type { ReactNode } from 'react';
import { scorePath } from '../frame/addresses';
import { seatNames, sideName } from '../games/naming';
import {
  ConfirmSheetDocument,
  SendToTableDocument,
  type CompanyFragment,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { PlayerLinks } from '../players/player-link';
import { Button, ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Icon } from '../ui/icon';
import { Problem } from '../ui/states';
import { PassedCard } from './passed-card';
import { sheetOf } from './sheet-of';

interface Props {
  readonly id: string;
  readonly summary: GameSummary;
  readonly company: CompanyFragment;
}

/** Says that a game is played in person, who keeps its score, and who has confirmed it. */
export function TableCard({ id, summary, company }: Props): ReactNode {
  const { send, busy, problem } = useCommand();
  const { table, status, turn, result, board } = summary;
  if (!table || status === 'cancelled') return null;
  if (isPassed(summary)) return <PassedCard {...{ id, summary }} isHeld={company.viewer.scores} />;
  const { side, scores, mayTakeScoring } = company.viewer;
  const scorer = company.table?.scorer?.name;
  const complete = turn?.kind === 'sheet' || (!!result && !result.voided);
  const unclaimed = company.seats.flatMap(({ player }) => (player?.isNameOnly ? player : []));
  const given = (by: number): boolean | undefined => table.confirmations.find((one) => one.side === by)?.own;
  const mayConfirm = complete && side !== null && !given(side) && (!!result || side !== scorersSide(summary));

  return (
    <Card id="sheet" title="At a table" className="grid grid-cols-1 gap-3 *:first:mb-0">
      <p className="text-sm text-muted">
        {table.finalScores
          ? 'The dice were real, and only the final scores were typed in. '
          : 'The dice are real, and what they showed is typed in. '}
        {scorer ? `Scorer: ${scorer}.` : 'Nobody is keeping score yet.'}
      </p>
      {complete && (
        <ul aria-label="Confirmations" className="grid gap-1 text-sm">
          {sidesOf(summary).map((one) => (
            <li key={one} className="flex items-start gap-1.5">
              <Icon name={given(one) === undefined ? 'clock' : 'tick'} className="mt-0.5" />
              {sideName(summary, seatNames(company), one)}:{' '}
              {given(one) === undefined
                ? 'not confirmed'
                : given(one)
                  ? 'confirmed'
                  : 'confirmed on the scorer’s phone'}
            </li>
          ))}
        </ul>
      )}
      {complete && !board && sidesOf(summary).some((one) => !given(one)) && (
        <p className="text-sm text-muted">
          A friendly is rated only once each player has confirmed it from their own account.
        </p>
      )}
      {result && !board && scores && unclaimed.length > 0 && (
        <p className="text-sm text-muted">
          No account yet: <PlayerLinks players={unclaimed} className="link" />. Whoever added a name can hand
          it over from its page, with its games.
        </p>
      )}
      <Problem>{problem}</Problem>
      {mayConfirm && (
        <Button
          variant="primary"
          busy={busy}
          onClick={() => send(ConfirmSheetDocument, { game: id, step: table.step })}
        >
          Confirm the sheet
        </Button>
      )}
      {!result && (
        <ButtonLink
          href={scorePath(sheetOf(id, summary))}
          variant={scores || (!scorer && mayTakeScoring) ? 'primary' : 'secondary'}
        >
          {scores ? 'Go on scoring' : scorer ? 'Take over the scoring' : 'Keep score'}
        </ButtonLink>
      )}
    </Card>
  );
}

/** For an online board whose players turn out to be in one room. */
export function SendToTable({ id, summary, company }: Props): ReactNode {
  const { send, busy, problem } = useCommand();
  const { maySendToTable, side } = company.viewer;
  if (!maySendToTable || summary.table || summary.status !== 'waiting') return null;
  const [asking] = summary.askingForTable;
  const asked = side !== null && summary.askingForTable.includes(side);
  return (
    <Card title="Playing in person?" className="grid gap-3 *:first:mb-0">
      <p className="text-sm text-muted">
        {asked
          ? 'Your side has asked for a table. The other side or the Moderator can agree here.'
          : asking !== undefined
            ? `${sideName(summary, seatNames(company), asking)} would like to play at a table, with real dice and no clock.`
            : `Play with real dice and no clock, while one phone keeps score.${side === null ? '' : ' The other side must agree.'}`}
      </p>
      <Problem>{problem}</Problem>
      {!asked && (
        <Button busy={busy} onClick={() => send(SendToTableDocument, { game: id })}>
          Play this board at a table
        </Button>
      )}
    </Card>
  );
}
