import { ResolveField, Resolver } from '@nestjs/graphql';
import type { Setter, WordplayOptions } from '@spellkeeper/wordplay';

@Resolver('PuzzleSetter')
export class PuzzleSetterResolver {
  @ResolveField()
  kind(setter: Setter): WordplayOptions['puzzlesSetBy'] {
    return typeof setter === 'number' ? 'players' : setter;
  }

  @ResolveField()
  seat(setter: Setter): number | null {
    return typeof setter === 'number' ? setter : null;
  }
}
