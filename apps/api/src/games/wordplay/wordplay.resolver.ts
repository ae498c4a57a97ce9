import { randomUUID } from 'node:crypto';
import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { createChance } from '@spellkeeper/chance';
import {
  findCategory,
  PUZZLE_SETTERS,
  suggestPuzzles,
  type Puzzle,
  type WordplayMove,
  type WordplayView,
} from '@spellkeeper/wordplay';
import { Sent } from '../../graphql/context';
import { enumValues } from '../../graphql/enums';
import type { Sending } from '../../ledger/ledger-command';
import type { Actor } from '../../policy/actor';
import { gameAnswer, type GameAnswer } from '../game-answer';
import { GameCommand } from '../game-command';
import { GameSight } from '../game-sight';
import { Games } from '../games';
import { WordListStore } from '../word-list-store';
import { wordplayKind } from './wordplay-kind';

export const wordplayEnums = {
  PuzzleSetters: enumValues(PUZZLE_SETTERS),
  WordplayPhase: enumValues(['waiting', 'setting', 'guessing', 'level', 'over']),
  WordplayRoundOutcome: enumValues(['won', 'void', 'abandoned', 'spare']),
};

interface AtStep {
  readonly game: string;
  readonly step: number;
}

function isWordplay(view: object): view is WordplayView {
  return '__typename' in view && view.__typename === wordplayKind.viewType;
}

@Resolver()
export class WordplayResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly games: Games,
    private readonly sight: GameSight,
    private readonly wordLists: WordListStore,
  ) {}

  @Query()
  async puzzleSuggestions(
    @Args() args: { game: string; category: string },
    @Context('actor') actor: Actor | null,
  ): Promise<Puzzle[]> {
    const folded = await this.games.fold(args.game);
    if (!folded) return [];
    const view = await this.sight.view(folded, actor);
    if (!isWordplay(view)) return [];
    const category = findCategory(args.category, view.allowedCategories);
    if (!category) return [];
    const wordLists = await this.wordLists.pinned(folded.game.created.wordLists);
    return suggestPuzzles(view, category, wordLists, createChance(randomUUID()));
  }

  @Mutation()
  setPuzzle(
    @Sent() sending: Sending,
    @Args() { category, text, ...at }: AtStep & { category: string; text?: string | null },
  ): Promise<GameAnswer> {
    return this.send(sending, at, { type: 'SetPuzzle', category, text: text ?? null });
  }

  @Mutation()
  throwDie(@Sent() sending: Sending, @Args() at: AtStep): Promise<GameAnswer> {
    return this.send(sending, at, { type: 'ThrowDie' });
  }

  @Mutation()
  offerLetter(@Sent() sending: Sending, @Args() args: AtStep & { letter: string }): Promise<GameAnswer> {
    return this.send(sending, args, { type: 'OfferLetter', letter: args.letter });
  }

  private async send(sending: Sending, { game, step }: AtStep, move: WordplayMove): Promise<GameAnswer> {
    const command = new GameCommand(sending, game, { type: 'MakeMove', step, move });
    return gameAnswer(await this.commands.execute(command));
  }
}
