import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Ledger } from '@spellkeeper/ledger';
import type { Puzzle } from '@spellkeeper/wordplay';
import { answer, type Answer } from '../graphql/answer';
import { Sent } from '../graphql/context';
import type { Sending } from '../ledger/ledger-command';
import type { Actor } from '../policy/actor';
import { permits } from '../policy/policy';
import { clubStream } from './club';
import { ClubCommand } from './club-command';
import type { PuzzleChange } from './club-puzzles';
import { Clubs, type Club } from './clubs';
import { rolesInClub } from './roles';

interface CategoryArguments {
  readonly clubId: string;
  readonly category: string;
}

type PuzzleArguments = CategoryArguments & { readonly text: string };

@Resolver('Club')
export class ClubPuzzlesResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly clubs: Clubs,
    private readonly ledger: Ledger,
  ) {}

  @Mutation()
  addClubCategory(@Sent() sending: Sending, @Args() args: CategoryArguments): Promise<Answer<Club>> {
    return this.change(sending, { type: 'AddClubCategory', ...args });
  }

  @Mutation()
  removeClubCategory(@Sent() sending: Sending, @Args() args: CategoryArguments): Promise<Answer<Club>> {
    return this.change(sending, { type: 'RemoveClubCategory', ...args });
  }

  @Mutation()
  addClubPuzzles(@Sent() sending: Sending, @Args() args: PuzzleArguments): Promise<Answer<Club>> {
    return this.change(sending, { type: 'AddClubPuzzles', ...args });
  }

  @Mutation()
  removeClubPuzzles(@Sent() sending: Sending, @Args() args: PuzzleArguments): Promise<Answer<Club>> {
    return this.change(sending, { type: 'RemoveClubPuzzles', ...args });
  }

  @ResolveField()
  async categories(@Parent() { id }: Club): Promise<readonly string[]> {
    return (await this.ledger.read(clubStream, id)).state?.categories ?? [];
  }

  @ResolveField()
  async puzzles(
    @Parent() club: Club,
    @Context('actor') actor: Actor | null,
  ): Promise<readonly Puzzle[] | null> {
    if (!permits('AddClubPuzzles', actor, rolesInClub(club, actor))) return null;
    return (await this.ledger.read(clubStream, club.id)).state?.puzzles ?? [];
  }

  private async change(sending: Sending, change: PuzzleChange & CategoryArguments): Promise<Answer<Club>> {
    const outcome = await this.bus.execute(new ClubCommand(sending, change.clubId, change));
    return answer(outcome, 'Club', ({ id }) => this.clubs.load(id));
  }
}
