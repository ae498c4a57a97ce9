import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { SHEET_FORMATS, writeSheet, type Sheet } from '@spellkeeper/sheets/writing';
import { create as attachment } from 'content-disposition';
import { Accounts } from '../accounts/accounts';
import { Allowances, payerOf } from '../limits/allowances';
import type { Actor } from '../policy/actor';
import { isHttps } from '../server/origins';
import { publicUrl } from '../server/public-address';
import { Threads, type Errand } from '../threads/threads';
import { fileName } from './file-name';

export const DOWNLOADS_PATH = '/files/';
const ADDRESS = /^\/files\/([a-z-]+)\/([\w-]{1,200})\.([a-z]+)$/;

/** A longer sheet is written in another thread, so that it holds up no game in play. */
const MOST_ROWS_IN_PLACE = 100;
export const WRITING: Errand = { lane: 'request', limitMs: 60_000 };

const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  txt: 'text/plain; charset=utf-8',
  json: 'application/json',
  ics: 'text/calendar; charset=utf-8',
};

/** The name may be any text. */
export type Download = { readonly name: string } & (
  | { readonly sheet: Sheet }
  | { readonly text: string }
  | { readonly calendar: string }
  | { readonly json: object }
);

export interface DownloadRequest {
  readonly id: string;
  readonly actor: Actor | null;
  readonly query: URLSearchParams;
  /** The site's scheme and host, for links in the file. */
  readonly origin: string;
}

/** Gives null for what does not exist and for what the actor may not see, so that the two look alike. */
export type Source = (request: DownloadRequest) => Promise<Download | null>;

interface File {
  readonly format: keyof typeof MEDIA_TYPES;
  readonly body: Uint8Array | string;
}

/** A file's address, without the extension that chooses its format. */
export function downloadPath(kind: string, id: string): string {
  return `${DOWNLOADS_PATH}${kind}/${id}`;
}

/** Serves every file that leaves the server, at `/files/<kind>/<id>.<format>`. */
@Injectable()
export class Downloads {
  private readonly sources = new Map<string, Source>();

  constructor(
    private readonly accounts: Accounts,
    private readonly threads: Threads,
    private readonly allowances: Allowances,
  ) {}

  offer(kind: string, source: Source): void {
    this.sources.set(kind, source);
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    if (method !== 'GET' && method !== 'HEAD') {
      return decline(response.setHeader('allow', 'GET, HEAD'), 405, 'Files here can only be fetched.');
    }
    const { pathname, searchParams: query } = new URL(url, 'http://server');
    const [, kind = '', id = '', extension] = ADDRESS.exec(pathname) ?? [];
    const origin = publicUrl() ?? `${isHttps({ headers }) ? 'https' : 'http'}://${headers.host}`;
    const actor = await this.accounts.identify(headers);
    const payer = payerOf({ actor, request });
    const refusal = payer === null ? null : this.allowances.dearWork.spend(payer);
    if (refusal) throw refusal;
    const download = await this.sources.get(kind)?.({ id, actor, query, origin });
    const file = download && (await this.fileOf(download, extension));
    if (!file) return decline(response, 404, 'There is no such file, or it is not open to you.');

    const etag = `"${createHash('sha256').update(file.body).digest('base64url')}"`;
    response.setHeader('etag', etag).setHeader('cache-control', 'private, no-cache');
    if (headers['if-none-match'] === etag) return void response.writeHead(304).end();
    response
      .setHeader('content-type', MEDIA_TYPES[file.format])
      .setHeader('content-disposition', attachment(fileName(download.name, file.format)))
      .setHeader('x-robots-tag', 'noindex')
      .end(file.body);
  }

  private async fileOf(download: Download, extension: string | undefined): Promise<File | null> {
    if ('text' in download) return extension === 'txt' ? { format: 'txt', body: download.text } : null;
    if ('json' in download)
      return extension === 'json' ? { format: 'json', body: JSON.stringify(download.json, null, 2) } : null;
    if ('calendar' in download)
      return extension === 'ics' ? { format: 'ics', body: download.calendar } : null;
    const format = SHEET_FORMATS.find((known) => known === extension);
    if (!format) return null;
    const { sheet } = download;
    const body =
      sheet.rows.length > MOST_ROWS_IN_PLACE
        ? await this.threads.run('writeSheetFile', { sheet, format }, WRITING)
        : await writeSheet(sheet, format);
    return { format, body };
  }
}

function decline(response: ServerResponse, status: number, sentence: string): void {
  response.writeHead(status, { 'content-type': MEDIA_TYPES.txt, 'cache-control': 'no-store' }).end(sentence);
}
