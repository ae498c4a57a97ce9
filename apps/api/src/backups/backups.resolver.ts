import { Context, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Database, type KeptBackup } from '@spellkeeper/database';
import { refusalAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import { forbids } from '../policy/policy';
import { BackupKeeper } from './backup-keeper';

interface Backups {
  readonly folder: string;
  readonly files: readonly (Omit<KeptBackup, 'kind'> & { readonly kind: string })[];
  readonly underWay: boolean;
  readonly failure: string | null;
}

const NOT_EMBEDDED = {
  code: 'not-embedded',
  message: 'The data is on a PostgreSQL server. Back it up with the command spellkeeper backup.',
};

@Resolver('Operations')
export class BackupsResolver {
  constructor(
    private readonly database: Database,
    private readonly keeper: BackupKeeper,
  ) {}

  @Mutation()
  takeBackup(@Context() { actor }: GraphqlContext): Answer<object> {
    const forbidden = forbids('RunServer', actor, []);
    if (forbidden) return refusalAnswer(forbidden.refusal);
    if (!this.database.backups) return refusalAnswer(NOT_EMBEDDED);
    this.keeper.takeOne();
    return { __typename: 'Operations' };
  }

  @ResolveField()
  async backups(): Promise<Backups | null> {
    const kept = this.database.backups;
    if (!kept) return null;
    const { underWay, failure } = this.keeper;
    const files = (await kept.list()).map((file) => ({ ...file, kind: file.kind.toUpperCase() }));
    return { folder: kept.folder, files, underWay, failure };
  }
}
