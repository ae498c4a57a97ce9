import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Transaction } from '@spellkeeper/ledger';
import { newId } from '../ledger/new-id';
import { Secrets } from '../ledger/secrets';

const KINDS = ['player', 'captain', 'organiser'] as const;
type Kind = (typeof KINDS)[number];

function secretId(team: string, kind: Kind): string {
  return `invitation/${team}/${kind}`;
}

/** Gives a team its links, in place of any earlier ones. A token is the team's id and 140 random bits. */
export function issueInvitations(transaction: Transaction, team: string): void {
  for (const kind of KINDS) transaction.keepSecret(secretId(team, kind), `${team}-${newId()}${newId()}`);
}

/** The team that a token claims to be for. */
export function invitedTeam(token: string): string {
  return /^[a-z\d]{1,40}(?=-)/.exec(token)?.[0] ?? '';
}

@Injectable()
export class Invitations {
  constructor(private readonly secrets: Secrets) {}

  /** A sample team has none. */
  token(team: string, kind: Kind): Promise<string | null> {
    return this.secrets.load(secretId(team, kind));
  }

  /** Which of a team's present links a token is, if either. */
  async kindOf(team: string, token: string): Promise<Kind | null> {
    const given = Buffer.from(token);
    const tokens = await Promise.all(KINDS.map((kind) => this.token(team, kind)));
    const index = tokens.findIndex(
      (real) => real?.length === given.length && timingSafeEqual(Buffer.from(real), given),
    );
    return KINDS[index] ?? null;
  }
}
