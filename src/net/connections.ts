import { isIP, type Socket, connect as tcpConnect } from 'node:net';
import { type DetailedPeerCertificate, type SecureContext, type TLSSocket, connect as tlsConnect } from 'node:tls';
import { LRUCache } from 'lru-cache';
import { Client } from 'undici';
import { HOUR, SECOND } from '../model/time.js';
import { defaultTrust } from './trust.js';

/** How far the latest attempt to connect has come. It tells "nobody is there" from "the certificate is bad". */
export type Progress = 'connecting' | 'handshake' | 'open';

/** What earlier connections have shown of an origin's server. */
export interface Server {
  /** Its replies need the lenient parser. */
  isSloppy?: boolean;
  isHttp2Only?: boolean;
  /** The roots, with the intermediate certificates that it leaves out. */
  trust?: SecureContext;
  /** A TLS session to resume, from a handshake whose certificate passed. */
  session?: Buffer;
}

const MAX_HEADER_BYTES = 64 * 1024;
/** Just under the 5 s after which Apache and Node close an idle connection, and over the usual pace. */
const KEEP_ALIVE_MS = 4.5 * SECOND;
const KEEP_ALIVE_MARGIN_MS = 500;

/** One origin's connection, made only to the address that was checked. */
export class Connection {
  progress: Progress = 'connecting';
  /** The certificate that failed the handshake, if one did. */
  refusedCertificate: DetailedPeerCertificate | undefined;
  /** Hears the reply's bytes as they are taken from the socket. */
  onBytes: ((chunk: Buffer) => void) | undefined;
  private socket: Socket | undefined;
  private strictClient: Client | undefined;

  constructor(
    private readonly origin: URL,
    private readonly address: string,
    readonly server: Server = {},
  ) {}

  get client(): Client {
    this.strictClient ??= new Client(this.origin.origin, {
      connect: (_, done) => this.open(done),
      allowH2: this.server.isHttp2Only === true,
      keepAliveTimeout: KEEP_ALIVE_MS,
      // undici takes this off a server's own `Keep-Alive: timeout=5`. Its default of 2 s would end a connection at every pace.
      keepAliveTimeoutThreshold: KEEP_ALIVE_MARGIN_MS,
      keepAliveMaxTimeout: 2 * KEEP_ALIVE_MS,
      maxHeaderSize: MAX_HEADER_BYTES,
      // One deadline covers the whole exchange instead.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    return this.strictClient;
  }

  get isReusable(): boolean {
    return !this.server.isSloppy && !this.server.isHttp2Only && this.strictClient?.stats.connected === true;
  }

  /** Whether our side closed the socket before the server had ended it. */
  get wasDropped(): boolean {
    return this.socket?.destroyed === true && !this.socket.readableEnded;
  }

  destroy(): void {
    void this.strictClient?.destroy();
    this.socket?.destroy();
  }

  open(done: (...result: [null, Socket] | [Error, null]) => void): void {
    const { origin, server } = this;
    const secure = origin.protocol === 'https:';
    const target = { host: this.address, port: Number(origin.port) || (secure ? 443 : 80), noDelay: true };
    const name = origin.hostname.replace(/^\[|\]$|\.$/g, '');
    const socket = secure
      ? tlsConnect({
          ...target,
          servername: isIP(name) ? undefined : name,
          secureContext: server.trust ?? defaultTrust(),
          session: server.session,
          ALPNProtocols: [server.isHttp2Only ? 'h2' : 'http/1.1'],
          // `certificateError` refuses instead, before a byte is sent: Node would drop the certificate with the socket.
          rejectUnauthorized: false,
        })
      : tcpConnect(target);
    this.socket = socket;
    this.progress = 'connecting';
    const fail = (error: Error): void => {
      server.session = undefined;
      done(error, null);
    };
    socket.once('error', fail);
    socket.once('connect', () => {
      this.progress = 'handshake';
    });
    socket.once(secure ? 'secureConnect' : 'connect', () => {
      const error = secure && this.certificateError(socket as TLSSocket);
      if (error) return void socket.destroy(error);
      this.progress = 'open';
      socket.off('error', fail).on('error', () => {}); // later errors are reported on the request
      socket.on('session', (session: Buffer) => {
        server.session = session;
      });
      if (!server.isHttp2Only) socket.on('data', (chunk: Buffer) => this.onBytes?.(chunk));
      done(null, socket);
    });
  }

  private certificateError(socket: TLSSocket): Error | null {
    if (socket.authorized) return null;
    this.refusedCertificate = socket.getPeerCertificate(true);
    const code = String(socket.authorizationError);
    const problem = code === 'ERR_TLS_CERT_ALTNAME_INVALID' ? `is not for ${this.origin.hostname}` : 'is not valid';
    return Object.assign(new Error(`the certificate ${problem} (${code})`), { code });
  }
}

/** Keeps each origin's connection between its requests. The gate sends one request at a time to an origin. */
export class Connections {
  private readonly idle = new Map<string, Connection>();
  private readonly servers = new LRUCache<string, Server>({ max: 5000, ttl: HOUR });

  take(url: URL, address: string): Connection {
    const key = `${url.origin} ${address}`;
    const kept = this.idle.get(key);
    if (kept) {
      this.idle.delete(key);
      kept.client.removeAllListeners('disconnect');
      return kept;
    }
    const server = this.servers.get(key) ?? {};
    if (!this.servers.has(key)) this.servers.set(key, server);
    return new Connection(url, address, server);
  }

  giveBack(url: URL, address: string, connection: Connection): void {
    const key = `${url.origin} ${address}`;
    if (!connection.isReusable) {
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
