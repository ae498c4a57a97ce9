import { timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Transaction } from '@spellkeeper/ledger';
import { newId } from '../ledger/new-id';
import { keepOffer, openOffer, withdrawOffer, type Offer } from '../ledger/offers';
import { Secrets } from '../ledger/secrets';

const KINDS = ['player', 'captain', 'organiser'] as const;
type Kind = (typeof KINDS)[number];

function secretId(team: string, kind: Kind): string {
  return `invitation/${team}/${kind}`;
}

/** Gives a team its links, in place of any earlier ones. A token is the team's id and 140 random bits. */
export function issueInvitations(transaction: Transaction, team: string): void {
  for (const kind of KINDS) keepOffer(transaction, secretId(team, kind), `${team}-${newId()}${newId()}`);
}

export function revokeInvitations(transaction: Transaction, team: string): void {
  for (const kind of KINDS) withdrawOffer(transaction, secretId(team, kind));
}

/** The team that a token claims to be for. */
export function invitedTeam(token: string): string {
  return /^[a-z\d]{1,40}(?=-)/.exec(token)?.[0] ?? '';
}

@Injectable()
export class Invitations {
  constructor(private readonly secrets: Secrets) {}

  /** Null once it has expired or been revoked. A sample team has none. */
  async link(team: string, kind: Kind): Promise<Offer | null> {
    return openOffer(await this.secrets.load(secretId(team, kind)));
  }

  /** Which of a team's present links a token is, if any. */
  async kindOf(team: string, token: string): Promise<Kind | null> {
    const given = Buffer.from(token);
    const tokens = await Promise.all(KINDS.map(async (kind) => (await this.link(team, kind))?.value));
    const index = tokens.findIndex(
      (real) => real?.length === given.length && timingSafeEqual(Buffer.from(real), given),
    );
    return KINDS[index] ?? null;
  }
}
