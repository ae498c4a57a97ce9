import { Args, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { Subject } from '@spellkeeper/disputes';
import { Games, type GameNode } from '../../games/games';
import { boardId } from '../../leagues/ids';
import { Fixtures } from '../../leagues/records/fixtures';
import type { FixtureRecord } from '../../leagues/records/records';
import { Dockets, type DocketNode } from '../dockets';
import { offersIn, type Offer } from '../rulings/offers';
import { Scenes } from '../scenes';
import { docketOfSubject, Subjects, type NamedSubject } from '../subjects';
import { describeBoard, describePoints, describeTotals, nameOfSubject } from '../wording';

export interface SubjectNode extends Subject {
  readonly docket: DocketNode;
}

@Resolver('Subject')
export class SubjectResolver {
  constructor(
    private readonly dockets: Dockets,
    private readonly subjects: Subjects,
    private readonly scenes: Scenes,
    private readonly fixtures: Fixtures,
    private readonly games: Games,
  ) {}

  @Query()
  async subject(@Args('named') named: NamedSubject): Promise<SubjectNode | null> {
    const docket = await this.dockets.find(docketOfSubject(named));
    if (!docket) return null;
    const found = await this.subjects.find(named);
    return found.ok ? { ...found.value.subject, docket } : null;
  }

  @ResolveField()
  async name(subject: SubjectNode): Promise<string> {
    return nameOfSubject(await this.scenes.of(subject.docket.id, subject));
  }

  @ResolveField()
  async standing(subject: SubjectNode): Promise<string> {
    const scene = await this.scenes.of(subject.docket.id, subject);
    if (scene.game) return describePoints(scene.game, scene);
    if (subject.board === null) {
      const { result } = await this.fixtures.load(subject.docket.id);
      return result ? describeTotals(result, scene) : 'It has no result yet.';
    }
    const board = await this.fixtures.board(boardId(subject.docket.id, subject.board));
    return board?.result ? describeBoard(board.result, scene) : 'It has no result yet.';
  }

  @ResolveField()
  fixture({ docket }: SubjectNode): Promise<FixtureRecord> | null {
    return docket.court.officials && this.fixtures.load(docket.id);
  }

  @ResolveField()
  game({ game }: SubjectNode): Promise<GameNode | null> | null {
    return game === null ? null : this.games.load(game);
  }

  @ResolveField()
  async offers(subject: SubjectNode): Promise<Offer[]> {
    return offersIn(await this.scenes.of(subject.docket.id, subject));
  }
}
