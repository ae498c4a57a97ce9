import { Global, Module } from '@nestjs/common';
import { BoardOfficials } from '../games/game-roles';
import { BoardGames } from './commands/board-games';
import { Entries } from './commands/entries';
import { FixtureCommandHandler } from './commands/fixture-command';
import { FixtureDecisions } from './commands/fixture-decisions';
import { LeagueCommandHandler } from './commands/league-command';
import { LeagueMaker } from './commands/league-maker';
import { SeasonCommandHandler } from './commands/season-command';
import { SeasonContexts } from './commands/season-contexts';
import { SeasonEffects } from './effects/season-effects';
import { LeagueJobs } from './jobs/league-jobs';
import { Officials } from './officials';
import { Fixtures } from './records/fixtures';
import { LeagueTables } from './records/league-tables';
import { Leagues } from './records/leagues';
import { SeasonNews } from './records/season-news';
import { SeasonStates } from './records/season-states';
import { Seasons } from './records/seasons';
import { BoardResolver, GameBoardResolver } from './resolvers/board.resolver';
import { ChoiceResolver } from './resolvers/choice.resolver';
import { DivisionResolver } from './resolvers/division.resolver';
import { FixtureMutationsResolver } from './resolvers/fixture-mutations.resolver';
import { FixtureResolver } from './resolvers/fixture.resolver';
import { LeagueMutationsResolver } from './resolvers/league-mutations.resolver';
import { LeagueResolver } from './resolvers/league.resolver';
import { LineUpResolver } from './resolvers/line-up.resolver';
import { OrganisingResolver } from './resolvers/organising.resolver';
import { RoundResolver } from './resolvers/round.resolver';
import { SeasonMutationsResolver } from './resolvers/season-mutations.resolver';
import { SeasonNewsResolver } from './resolvers/season-news.resolver';
import { SeasonPlayResolver } from './resolvers/season-play.resolver';
import { SeasonResolver } from './resolvers/season.resolver';
import { BoardGroupResolver, SettingsResolver } from './resolvers/settings.resolver';
import { BracketSlotResolver, GroupResolver, StageResolver } from './resolvers/stage.resolver';
import { StartPreviewResolver } from './resolvers/start-preview.resolver';
import { TableRowResolver } from './resolvers/table-row.resolver';
import { TermResolver } from './resolvers/term.resolver';
import { TeamLeaguesResolver } from './resolvers/team-leagues.resolver';
import { ViewerLeaguesResolver } from './resolvers/viewer-leagues.resolver';
import { Standings } from './standings';

const COMMANDS = [LeagueCommandHandler, SeasonCommandHandler, FixtureCommandHandler, BoardGames];
const SHARED = [
  Entries,
  FixtureDecisions,
  SeasonContexts,
  LeagueMaker,
  LeagueJobs,
  Leagues,
  Officials,
  Seasons,
  SeasonStates,
  SeasonEffects,
  Fixtures,
  SeasonNews,
  Standings,
];
const RESOLVERS = [
  BoardGroupResolver,
  BoardResolver,
  BracketSlotResolver,
  ChoiceResolver,
  DivisionResolver,
  FixtureMutationsResolver,
  FixtureResolver,
  GameBoardResolver,
  GroupResolver,
  LeagueMutationsResolver,
  LeagueResolver,
  LineUpResolver,
  OrganisingResolver,
  RoundResolver,
  SeasonMutationsResolver,
  SeasonNewsResolver,
  SeasonPlayResolver,
  SeasonResolver,
  SettingsResolver,
  StageResolver,
  StartPreviewResolver,
  TableRowResolver,
  TermResolver,
  TeamLeaguesResolver,
  ViewerLeaguesResolver,
];

@Global()
@Module({
  providers: [
    ...COMMANDS,
    ...SHARED,
    ...RESOLVERS,
    LeagueTables,
    { provide: BoardOfficials, useExisting: Officials },
  ],
  exports: [...SHARED, LeagueTables, BoardOfficials],
})
export class LeaguesModule {}
