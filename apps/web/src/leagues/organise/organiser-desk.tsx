import type { ReactNode } from 'react';
import type { OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import { SeasonTerms } from '../table/season-terms';
import { boardChoices } from './board-choices';
import { ChangeSettings } from './change-settings';
import { Entrants } from './entrants';
import { AddSeason, OpenRound, RenameLeague, ReturnToSetUp } from './season-actions';
import { StartPreview } from './start-preview';
import { Step } from './step';

const GUIDANCE = {
  RUNNING:
    'Each round opens by itself when the one before is complete. If a fixture is stuck, go to it: you can close its line-ups, or record a forfeit.',
  PLAYING_OFF:
    'The title is tied, and its play-off has been arranged. The season ends when that has been played.',
  ENDED: 'The season is over, and its pages stay as they are.',
};

/** Everything that an organiser can do to a season, at the stage that it has reached. */
export async function OrganiserDesk({
  season,
}: {
  readonly season: OrganisedSeasonFragment;
}): Promise<ReactNode> {
  const { league, status, nextRound } = season;
  const settings = (
    <div className="grid grid-cols-1 gap-4">
      <SeasonTerms settings={season.settings} />
      {season.viewerCanChangeSettings && <ChangeSettings season={season} choices={await boardChoices()} />}
    </div>
  );
  const rename = (
    <Card title="The league">
      <div className="max-w-lg">
        <RenameLeague leagueId={league.id} name={league.name} />
      </div>
    </Card>
  );

  if (status === 'SETTING_UP') {
    return (
      <>
        <Step number={1} title="Invite the teams">
          <Entrants season={season} />
        </Step>
        <Step number={2} title="Check how it is played">
          {settings}
        </Step>
        <Step number={3} title="Start the season">
          <StartPreview season={season} />
        </Step>
        {rename}
      </>
    );
  }
  return (
    <>
      <Card title="What happens next">
        <p className="max-w-prose text-muted">{GUIDANCE[status]}</p>
        <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
          {season.viewerCanOpenNextRound && nextRound && <OpenRound seasonId={season.id} round={nextRound} />}
          {season.viewerCanReturnToSetUp && <ReturnToSetUp seasonId={season.id} />}
          {league.viewerCanAddSeason && season.number === league.currentSeason.number && (
            <AddSeason leagueId={league.id} after={{ number: season.number, league }} />
          )}
        </div>
      </Card>
      <Card title="How it is played">{settings}</Card>
      {status !== 'ENDED' && (
        <Card title="Teams">
          <Entrants season={season} />
        </Card>
      )}
      {rename}
    </>
  );
}
