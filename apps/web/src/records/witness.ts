import { advance, extendChain, markOf, receiptFault, shortfall } from '@spellkeeper/record/receipt';
import type { Fault, Link, Receipt, SeenEvent } from '@spellkeeper/record/receipt';
import { fetchHappenings } from '../games/happenings';
import type { HappeningFragment } from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { findReceipt, keepReceipt } from './receipt-store';

export interface Testimony {
  /** The first contradiction in the server's history. Nothing is believed after it. */
  readonly fault: Fault | null;
  readonly receipt: Receipt | null;
}

function seen({ at, body, ...header }: HappeningFragment): SeenEvent {
  return { ...header, at: Date.parse(at), body: body === null ? null : Object(body) };
}

/** Follows one game's chain for as long as its page is open, and holds the server to what this browser saw before. */
export class Witness {
  private chain: readonly Link[] = [];
  private fault: Fault | null = null;

  constructor(
    private readonly game: string,
    /** A player is given a receipt even if they got ready on another device. A spectator is not. */
    private readonly plays: boolean,
    private readonly tell: (testimony: Testimony) => void,
  ) {}

  hear(happenings: readonly HappeningFragment[]): void {
    if (this.fault) return;
    const { chain, fault } = extendChain(this.game, this.chain, happenings.map(seen));
    this.chain = chain;
    const receipt = findReceipt(this.game) ?? this.firstReceipt();
    this.fault = fault ?? (receipt && receiptFault(receipt, chain));
    if (receipt && !this.fault) keepReceipt(this.game, advance(receipt, chain));
    this.tell({ fault: this.fault, receipt: findReceipt(this.game) });
  }

  /** Whether the receipt is past what this page has. Another tab may have seen more, or the history may have shrunk. */
  isBehind(): boolean {
    return (findReceipt(this.game)?.latest.version ?? 0) > this.chain.length;
  }

  /** Asks the server afresh whether its history still reaches the receipt. */
  async askAgain(): Promise<void> {
    const receipt = findReceipt(this.game);
    if (!receipt) return;
    const after = Math.min(receipt.latest.version, this.chain.length) - 1;
    const happenings = await fetchHappenings(request, this.game, after > 0 ? String(after) : null);
    this.hear(happenings);
    this.fault ??= shortfall(receipt.latest, happenings.at(-1)?.version ?? 0);
    if (this.fault) this.tell({ fault: this.fault, receipt });
  }

  private firstReceipt(): Receipt | null {
    const [created] = this.chain;
    if (!this.plays || !created) return null;
    return {
      commitment: String(created.body?.commitment),
      value: null,
      latest: markOf(created),
      ending: null,
    };
  }
}
