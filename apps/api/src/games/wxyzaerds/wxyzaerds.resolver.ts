import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import {
  COBRA_FACES,
  type Claim,
  type Layout,
  type Placement,
  type WxyzaerdsMove,
} from '@spellkeeper/wxyzaerds';
import { Sent } from '../../graphql/context';
import { enumValues } from '../../graphql/enums';
import { onlyOne } from '../../graphql/one-of';
import type { Sending } from '../../ledger/ledger-command';
import { GameCommand } from '../game-command';
import { gameAnswer, type GameAnswer } from '../game-answer';

export const wxyzaerdsEnums = {
  CobraFace: enumValues(COBRA_FACES),
  FormationKind: enumValues(['word', 'wizard-word', 'alphabeta', 'invalid']),
  LetterReroll: enumValues(['up-to', 'exactly']),
  LetterValueSource: enumValues(['dice-set', 'scrabble', 'two-dice']),
  TieRule: enumValues(['play-off', 'stand']),
  WordKind: enumValues(['word', 'wizard-word']),
};

interface MoveArguments {
  readonly game: string;
  readonly step: number;
}

interface HandArguments extends MoveArguments {
  readonly layout: {
    readonly text?: string | null;
    readonly placements?: (Omit<Placement, 'letter'> & { readonly letter?: string | null })[] | null;
  };
  readonly claim?: Claim | null;
}

@Resolver()
export class WxyzaerdsResolver {
  constructor(private readonly commands: CommandBus) {}

  @Mutation()
  rollDice(@Sent() sending: Sending, @Args() args: MoveArguments): Promise<GameAnswer> {
    return this.move(sending, args, { type: 'Roll' });
  }

  @Mutation()
  rerollCobra(@Sent() sending: Sending, @Args() args: MoveArguments): Promise<GameAnswer> {
    return this.move(sending, args, { type: 'RerollCobra' });
  }

  @Mutation()
  rerollLetters(
    @Sent() sending: Sending,
    @Args() args: MoveArguments & { dice: number[] },
  ): Promise<GameAnswer> {
    return this.move(sending, args, { type: 'RerollLetters', dice: args.dice });
  }

  @Mutation()
  submitHand(@Sent() sending: Sending, @Args() args: HandArguments): Promise<GameAnswer> {
    const placements = args.layout.placements?.map((placed) => ({
      ...placed,
      letter: placed.letter ?? null,
    }));
    const layout = onlyOne<Layout>('layout', args.layout.text, placements);
    return this.move(sending, args, { type: 'SubmitHand', layout, claim: args.claim ?? null });
  }

  @Mutation()
  answerClaim(
    @Sent() sending: Sending,
    @Args() args: MoveArguments & { accept: boolean },
  ): Promise<GameAnswer> {
    return this.move(sending, args, { type: 'AnswerClaim', accept: args.accept });
  }

  @Mutation()
  withdrawClaim(@Sent() sending: Sending, @Args() args: MoveArguments): Promise<GameAnswer> {
    return this.move(sending, args, { type: 'WithdrawClaim' });
  }

  private async move(
    sending: Sending,
    { game, step }: MoveArguments,
    move: WxyzaerdsMove,
  ): Promise<GameAnswer> {
    return gameAnswer(
      await this.commands.execute(new GameCommand(sending, game, { type: 'MakeMove', step, move })),
    );
  }
}
