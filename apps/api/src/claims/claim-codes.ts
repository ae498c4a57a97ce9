import { Injectable } from '@nestjs/common';
import type { Transaction } from '@spellkeeper/ledger';
import { newId } from '../ledger/new-id';
import { keepOffer, openOffer, withdrawOffer, type Offer } from '../ledger/offers';
import { Secrets } from '../ledger/secrets';

const GROUPS = /.{4}/g;
const LENGTH = 12;

/** Gives a name its code, in place of any earlier one: 60 random bits, in groups that can be read out. */
export function issueClaimCode(transaction: Transaction, player: string): void {
  const code = newId().slice(0, LENGTH).toUpperCase();
  keepOffer(transaction, `claim-code/${player}`, code);
  transaction.keepSecret(`claim/${code}`, player);
}

export function withdrawClaimCode(transaction: Transaction, player: string): void {
  withdrawOffer(transaction, `claim-code/${player}`);
}

@Injectable()
export class ClaimCodes {
  constructor(private readonly secrets: Secrets) {}

  async of(player: string): Promise<string | null> {
    return (await this.offerOf(player))?.value.match(GROUPS)?.join('-') ?? null;
  }

  /** The player whose present code this is, however it was spaced or capitalised. */
  async playerFor(typed: string): Promise<string | null> {
    const code = typed.replace(/[\s-]/g, '').toUpperCase();
    const player = code.length === LENGTH ? await this.secrets.load(`claim/${code}`) : null;
    return player && (await this.offerOf(player))?.value === code ? player : null;
  }

  private async offerOf(player: string): Promise<Offer | null> {
    return openOffer(await this.secrets.load(`claim-code/${player}`));
  }
}
