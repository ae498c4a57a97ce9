import type { EventEmitter } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { WebSocket } from 'ws';
import { clientAddress } from '../accounts/client-address';
import { Allowances } from './allowances';
import { Occupancy } from './occupancy';
import { OPEN_REQUESTS_AN_ADDRESS, SOCKETS_AN_ADDRESS } from './shares';
import { TooMany } from './too-many';
import { tooMany, turnAway, turnAwaySocket, type Rebuff } from './turn-away';

const CROWDED = new TooMany('Your network has too many connections open to this server.', 1);
const TRY_AGAIN_LATER = 1013;

/** Keeps one address from taking the room that everyone shares. The server's own machine is not counted. */
@Injectable()
export class Doorkeeper {
  private readonly requests = new Occupancy(OPEN_REQUESTS_AN_ADDRESS);
  private readonly sockets = new Occupancy(SOCKETS_AN_ADDRESS);

  constructor(private readonly allowances: Allowances) {}

  /** Lets a request in, or answers it. */
  admits(request: IncomingMessage, response: ServerResponse): boolean {
    const rebuff = this.enter(request, this.requests, response);
    if (rebuff) turnAway(request, response, rebuff);
    return !rebuff;
  }

  admitsSocket(request: IncomingMessage, socket: Duplex): boolean {
    const rebuff = this.enter(request, this.sockets, socket);
    if (rebuff) turnAwaySocket(socket, rebuff);
    return !rebuff;
  }

  /** Counts each message as a request, whatever it holds. */
  countMessages(request: IncomingMessage, webSocket: WebSocket): void {
    const address = clientAddress(request);
    if (address === null) return;
    webSocket.on('message', () => {
      const refusal = this.allowances.requests.spend(address);
      // Messages go on arriving until the other end agrees to close.
      if (refusal) webSocket.removeAllListeners('message').close(TRY_AGAIN_LATER, refusal.message);
    });
  }

  private enter(request: IncomingMessage, room: Occupancy, visit: EventEmitter): Rebuff | null {
    const address = clientAddress(request);
    if (address === null) return null;
    const refusal = this.allowances.requests.spend(address);
    const leave = refusal ? null : room.take(address);
    if (!leave) return tooMany(refusal ?? CROWDED);
    visit.once('close', leave);
    return null;
  }
}
