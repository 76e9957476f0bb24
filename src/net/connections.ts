import { isIP, type Socket, connect as tcpConnect } from 'node:net';
import { createSecureContext, type SecureContext, connect as tlsConnect } from 'node:tls';
import { Client } from 'undici';
import { SECOND } from '../model/time.js';

/** How far the latest attempt to connect has come. It tells "nobody is there" from "the certificate is bad". */
export type Progress = 'connecting' | 'handshake' | 'open';

const MAX_HEADER_BYTES = 64 * 1024;
/** Just under the 5 s after which Apache and Node close an idle connection, and over the usual pace. */
const KEEP_ALIVE_MS = 4.5 * SECOND;
const KEEP_ALIVE_MARGIN_MS = 500;

let trust: SecureContext | undefined;

/** Loading the root certificates is slow, so it is done once, and only if a site speaks https. */
function trusted(): SecureContext {
  trust ??= createSecureContext();
  return trust;
}

/** One origin's connection, made only to the address that was checked. */
export class Connection {
  readonly client: Client;
  progress: Progress = 'connecting';
  private socket: Socket | undefined;

  constructor(origin: URL, address: string) {
    this.client = new Client(origin.origin, {
      connect: (_, done) => this.open(origin, address, done),
      allowH2: false,
      keepAliveTimeout: KEEP_ALIVE_MS,
      // undici takes this off a server's own `Keep-Alive: timeout=5`. Its default of 2 s would end a connection at every pace.
      keepAliveTimeoutThreshold: KEEP_ALIVE_MARGIN_MS,
      keepAliveMaxTimeout: 2 * KEEP_ALIVE_MS,
      maxHeaderSize: MAX_HEADER_BYTES,
      // One deadline covers the whole exchange instead.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
  }

  destroy(): void {
    void this.client.destroy();
    this.socket?.destroy();
  }

  private open(origin: URL, address: string, done: (...result: [null, Socket] | [Error, null]) => void): void {
    const secure = origin.protocol === 'https:';
    const target = { host: address, port: Number(origin.port) || (secure ? 443 : 80), noDelay: true };
    const name = origin.hostname.replace(/^\[|\]$|\.$/g, '');
    const socket = secure
      ? tlsConnect({
          ...target,
          servername: isIP(name) ? undefined : name,
          secureContext: trusted(),
          ALPNProtocols: ['http/1.1'],
        })
      : tcpConnect(target);
    this.socket = socket;
    this.progress = 'connecting';
    const fail = (error: Error): void => done(error, null);
    socket.once('error', fail);
    socket.once('connect', () => {
      this.progress = 'handshake';
    });
    socket.once(secure ? 'secureConnect' : 'connect', () => {
      this.progress = 'open';
      socket.off('error', fail).on('error', () => {}); // undici reports later errors on the request
      done(null, socket);
    });
  }
}

/** Keeps each origin's connection between its requests. The gate sends one request at a time to an origin. */
export class Connections {
  private readonly idle = new Map<string, Connection>();

  take(url: URL, address: string): Connection {
    const key = `${url.origin} ${address}`;
    const connection = this.idle.get(key) ?? new Connection(url, address);
    this.idle.delete(key);
    connection.client.removeAllListeners('disconnect');
    return connection;
  }

  giveBack(url: URL, address: string, connection: Connection): void {
    const key = `${url.origin} ${address}`;
    if (!connection.client.stats.connected) {
      connection.destroy();
      return;
    }
    this.idle.set(key, connection);
    connection.client.once('disconnect', () => this.idle.delete(key));
  }

  close(): void {
    for (const connection of this.idle.values()) connection.destroy();
    this.idle.clear();
  }
}
