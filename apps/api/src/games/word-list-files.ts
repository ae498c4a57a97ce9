import type { IncomingMessage, ServerResponse } from 'node:http';
import { createGunzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { WordListStore } from './word-list-store';

export const WORD_LISTS_PATH = '/api/word-lists/';
const ADDRESS = /^\/api\/word-lists\/([0-9a-f]{64})(?:\?|$)/;

/** Serves a pinned list as it is stored, so that the largest costs no more work than the smallest. */
@Injectable()
export class WordListFiles {
  constructor(private readonly store: WordListStore) {}

  async handle({ url = '', headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, hash] = ADDRESS.exec(url) ?? [];
    const packed = hash && (await this.store.findPacked(hash));
    response.setHeader('content-type', 'text/plain; charset=utf-8').setHeader('x-robots-tag', 'noindex');
    if (!packed) {
      return void response.writeHead(404, { 'cache-control': 'no-store' }).end('There is no such word list.');
    }
    // It is named by its hash, so a browser need fetch it only once.
    response.setHeader('cache-control', 'private, max-age=31536000, immutable');
    response.setHeader('vary', 'accept-encoding');
    if (headers['accept-encoding']?.includes('gzip'))
      response.setHeader('content-encoding', 'gzip').end(packed);
    else createGunzip().end(packed).pipe(response);
  }
}
