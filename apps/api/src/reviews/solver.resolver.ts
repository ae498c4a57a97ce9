import { Args, Context, Query, Resolver } from '@nestjs/graphql';
import { Database } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { diceFromText, type Best } from '@spellkeeper/solver';
import { faceValue, type CobraFace, type RolledDie } from '@spellkeeper/wxyzaerds';
import { wxyzaerdsOptions } from '@spellkeeper/wxyzaerds/schema';
import { AttemptLimit } from '../accounts/attempt-limit';
import { clientAddress } from '../accounts/client-address';
import { WordListStore } from '../games/word-list-store';
import { wxyzaerdsOptionsFrom, type WxyzaerdsOptionsInput } from '../games/wxyzaerds/options-input';
import { wxyzaerdsKind } from '../games/wxyzaerds/wxyzaerds-kind';
import { refusalAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import { log } from '../server/log';
import { shareLists } from '../threads/shared-lists';
import { Threads } from '../threads/threads';
import { FairPlay } from './fair-play';

interface RollInput {
  readonly dice: string;
  readonly cobra?: CobraFace | null;
  readonly keyColours: boolean;
  readonly houseRules?: WxyzaerdsOptionsInput | null;
}

interface Solution {
  readonly dice: readonly RolledDie[];
  readonly best: Best;
  readonly proved: boolean;
}

const SEARCH_MS = 2_000;
const MOST_AT_ONCE = 4;
/** With the wait for a thread. */
const LIMIT_MS = 18_000;
/** For each person, or for each network address of those who are signed out. */
const MOST_A_MINUTE = 30;

const BUSY = refuse('solver-busy', 'The solver is busy. Try again in a few seconds.');

@Resolver()
export class SolverResolver {
  private readonly attempts: AttemptLimit;
  private searching = 0;

  constructor(
    private readonly threads: Threads,
    private readonly fairPlay: FairPlay,
    private readonly wordLists: WordListStore,
    database: Database,
  ) {
    this.attempts = new AttemptLimit(database, 'solver', MOST_A_MINUTE, 60_000);
  }

  @Query()
  houseWordLists(): Promise<Readonly<Record<string, string>>> {
    return this.wordLists.pin(wxyzaerdsKind.wordLists(null), wxyzaerdsKind.openLists);
  }

  @Query()
  async solveRoll(
    @Args('input') input: RollInput,
    @Context() context: GraphqlContext,
  ): Promise<Answer<Solution>> {
    const solution = await this.solve(input, context);
    return solution.ok ? { __typename: 'Solution', ...solution.value } : refusalAnswer(solution.refusal);
  }

  private async solve(input: RollInput, { actor, request }: GraphqlContext): Promise<Checked<Solution>> {
    const parsed = wxyzaerdsOptions.safeParse(wxyzaerdsOptionsFrom(input.houseRules));
    if (!parsed.success) return refuse('bad-option', parsed.error.issues[0]?.message ?? parsed.error.message);
    const options = parsed.data;
    if (options.letterValues === 'two-dice')
      return refuse('bad-option', 'Give the two dice’s values as a table of letters.');
    const typed = diceFromText(input.dice, input.keyColours);
    if (!typed.ok) return typed;
    const dice = typed.value.map((die) => ({ ...die, value: faceValue(die.face, options, null) }));
    if (this.searching >= MOST_AT_ONCE) return BUSY;

    this.searching++;
    try {
      if (!(await this.attempts.allows(actor?.id ?? clientAddress(request) ?? '')))
        return refuse('too-many-rolls', `The solver takes ${MOST_A_MINUTE} rolls a minute. Wait a little.`);
      const bar = await this.fairPlay.barToSolving(actor, dice, Date.now());
      if (bar) return bar;
      const roll = { dice, cobra: input.cobra ?? null };
      const hand = { table: { options, acceptedWords: [] }, roll, struck: [] };
      const search = { hand, lists: shareLists(wxyzaerdsKind.wordLists(null)), searchMs: SEARCH_MS };
      const best = await this.threads.run('findBest', search, { lane: 'request', limitMs: LIMIT_MS });
      return valid({ dice, best, proved: best.proved });
    } catch (error) {
      log.warn({ err: error }, 'The solver gave no answer.');
      return BUSY;
    } finally {
      this.searching--;
    }
  }
}
