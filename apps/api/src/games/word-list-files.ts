import type { IncomingMessage, ServerResponse } from 'node:http';
import { createGunzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { Dictionaries } from '../dictionary/dictionaries';
import type { Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { GAME_KINDS } from './game-kinds';
import { Games } from './games';
import { WordListStore } from './word-list-store';

export const WORD_LISTS_PATH = '/api/word-lists/';
const ADDRESS = /^\/api\/word-lists\/([0-9a-f]{64})(?:\?(game|dictionary)=([\w-]{1,200}))?$/;

function isHouseList(hash: string): boolean {
  return GAME_KINDS.some((kind) => Object.values(kind.wordLists(null)).some((list) => list.hash === hash));
}

/**
 * Serves the house's lists to anyone, and any other to whoever may see the game or Dictionary that the address names.
 * A list goes as it is stored, so that the largest costs no more work than the smallest.
 */
@Injectable()
export class WordListFiles {
  constructor(
    private readonly store: WordListStore,
    private readonly accounts: Accounts,
    private readonly privacy: Privacy,
    private readonly games: Games,
    private readonly dictionaries: Dictionaries,
  ) {}

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', headers } = request;
    const [, hash = '', kind, id = ''] = ADDRESS.exec(url) ?? [];
    const isHouse = isHouseList(hash);
    let address = isHouse ? WORD_LISTS_PATH + hash : null;
    if (!isHouse && kind) {
      const actor = await this.accounts.identify(headers);
      address = await (kind === 'game' ? this.inGame(hash, id, actor) : this.inDictionary(hash, id, actor));
    }
    const packed = address && (await this.store.findPacked(hash));
    response.setHeader('content-type', 'text/plain; charset=utf-8').setHeader('x-robots-tag', 'noindex');
    response.setHeader('cache-control', 'no-store');
    if (!address || !packed)
      return void response.writeHead(404).end('There is no such word list, or it is not open to you.');
    // Games that share a list share an address for it, so a browser fetches it only once.
    if (address !== url) return void response.writeHead(307, { location: address }).end();

    const etag = `W/"${hash}"`;
    // A browser must ask each time whether it may still use its copy of a club's list.
    response.setHeader(
      'cache-control',
      isHouse ? 'public, max-age=31536000, immutable' : 'private, no-cache',
    );
    response.setHeader('etag', etag).setHeader('vary', 'accept-encoding');
    if (headers['if-none-match'] === etag) response.writeHead(304).end();
    else if (headers['accept-encoding']?.includes('gzip'))
      response.setHeader('content-encoding', 'gzip').end(packed);
    else createGunzip().end(packed).pipe(response);
  }

  /** The list's address, if the game pinned it and the actor may see the game. */
  private async inGame(hash: string, id: string, actor: Actor | null): Promise<string | null> {
    const created = (await this.games.fold(id, 1))?.game.created;
    if (!created || !Object.values(created.wordLists).includes(hash)) return null;
    if (!(await this.privacy.sees(actor, 'game', id))) return null;
    const shared = created.dictionary && (await this.inDictionary(hash, created.dictionary.id, actor));
    return shared ?? `${WORD_LISTS_PATH}${hash}?game=${id}`;
  }

  /** The list's address, if it is or was the base of a Dictionary that the actor may see. */
  private async inDictionary(hash: string, id: string, actor: Actor | null): Promise<string | null> {
    const history = (await this.dictionaries.find(id, actor))?.history ?? [];
    const isBase = history.some((event) => event.type === 'BaseChosen' && event.base?.hash === hash);
    return isBase ? `${WORD_LISTS_PATH}${hash}?dictionary=${id}` : null;
  }
}
