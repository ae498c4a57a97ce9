import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { refuse, type Refused } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { Clubs } from '../clubs/clubs';
import { rolesInClub } from '../clubs/roles';
import { kindOf } from '../games/game-kinds';
import { Leagues } from '../leagues/records/leagues';
import { rolesInLeague } from '../leagues/roles';
import { Prose } from '../ledger/prose';
import type { Actor, LocalRole } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { contentsOf, type Contents } from './rules/contents';
import { dictionaryStream, type History } from './rules/events';

/** The club or league that a Dictionary belongs to. The two share an id. */
export interface Owner {
  readonly id: string;
  readonly kind: 'club' | 'league';
}

export interface DictionaryNode extends Owner {
  readonly history: History;
}

export const NO_SUCH_DICTIONARY = refuse('no-such-dictionary', 'There is no such Dictionary.');

/** Finds Dictionaries, and says who is who to them. */
@Injectable()
export class Dictionaries {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly prose: Prose,
    private readonly privacy: Privacy,
    private readonly clubs: Clubs,
    private readonly leagues: Leagues,
  ) {}

  /** Null too if its club or league is closed to the actor. */
  async ownerOf(id: string, actor: Actor | null): Promise<Owner | null> {
    const kind = (await this.clubs.find(id)) ? 'club' : 'league';
    return (await this.privacy.sees(actor, kind, id)) ? { id, kind } : null;
  }

  async load({ id, kind }: Owner): Promise<DictionaryNode> {
    return { id, kind, history: (await this.ledger.read(dictionaryStream, id)).state };
  }

  async find(id: string, actor: Actor | null): Promise<DictionaryNode | null> {
    const owner = await this.ownerOf(id, actor);
    return owner && this.load(owner);
  }

  /** Everyone who belongs to the club or league is a `player` here, its officials included. */
  async rolesIn({ id, kind }: Owner, actor: Actor | null): Promise<LocalRole[]> {
    if (!actor) return [];
    const offices =
      kind === 'club'
        ? rolesInClub(await this.clubs.load(id), actor)
        : rolesInLeague(await this.leagues.load(id), actor);
    return offices.length > 0 || (await this.privacy.belongs(actor, kind, id)) ? [...offices, 'player'] : [];
  }

  /** A game's claims become proposals, so only those who may propose may choose a Dictionary for one. */
  async barToPlay(id: string, rules: string, actor: Actor): Promise<Refused | null> {
    const { title, unlistedWords } = kindOf(rules);
    if (!unlistedWords) return refuse('bad-option', `${title} is played without a Dictionary.`);
    const owner = await this.ownerOf(id, actor);
    if (!owner) return NO_SUCH_DICTIONARY;
    if ((await this.rolesIn(owner, actor)).includes('player')) return null;
    return refuse('not-a-member', `Only someone in that ${owner.kind} can start a game with its Dictionary.`);
  }

  /** Those of the clubs, and then the leagues, that someone belongs to. */
  async of(actor: Actor): Promise<DictionaryNode[]> {
    const circles = [...new Set(await this.privacy.circlesOf(actor))];
    const found = await Promise.all(circles.map((id) => this.find(id, actor)));
    return found.filter((node) => node !== null).sort((one, other) => one.kind.localeCompare(other.kind));
  }

  /** Null for a version that it has not had. */
  versionOf({ history }: DictionaryNode, version: number | null | undefined): Contents | null {
    const contents = contentsOf(history, version ?? undefined);
    return version == null || contents.version === version ? contents : null;
  }

  /** By word. Null for one that has been erased. */
  async definitionsIn({ definitions }: Contents): Promise<Map<string, string | null>> {
    const read = [...definitions].map(async ([word, hash]) => [word, await this.prose.load(hash)] as const);
    return new Map(await Promise.all(read));
  }

  /** The hashes of the definitions that hold this text. */
  async definitionsWith({ definitions }: Contents, text: string): Promise<Set<string>> {
    const { rows } = await this.database.pool.query<{ hash: string }>(
      'SELECT hash FROM "Prose" WHERE hash = ANY($1) AND strpos(lower(text), lower($2)) > 0',
      [[...definitions.values()], text.replaceAll('\0', ' ')],
    );
    return new Set(rows.map(({ hash }) => hash));
  }
}
