// The DevTools protocol, over the pipe that Chromium opens: JSON messages, each ended by a zero byte.
// Playwright speaks it too, but spends more on each page than most pages do.
import { EventEmitter } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { CDPSession } from 'playwright-core';

/** The commands and events of the browser, or of one page. */
export type Channel = Pick<CDPSession, 'send' | 'on'>;

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

interface Listener {
  events: EventEmitter;
  awaited: Map<number, { resolve(result: unknown): void; reject(error: Error): void }>;
}

const BROWSER = '';
/** A page can make a message of any size, as with a large POST. It is dropped, and that page's time runs out. */
const MAX_MESSAGE_CHARS = 64 * 2 ** 20;
const CUT = '…';

export class DevTools {
  readonly browser: Channel;
  private readonly listeners = new Map<string, Listener>();
  private lastId = 0;

  constructor(
    private readonly input: Writable,
    output: Readable,
  ) {
    this.browser = this.channel(BROWSER);
    let unended = '';
    output.setEncoding('utf8').on('data', (chunk: string) => {
      const [first = '', ...rest] = chunk.split('\0');
      const messages = [unended + first, ...rest];
      unended = messages.pop() ?? '';
      if (unended.length > MAX_MESSAGE_CHARS) unended = CUT;
      for (const message of messages) if (!message.startsWith(CUT)) this.receive(JSON.parse(message));
    });
    // A broken pipe means that the process has ended, which its owner hears of.
    for (const pipe of [input, output]) pipe.on('error', () => {});
  }

  channel(sessionId: string): Channel {
    const listener: Listener = { events: new EventEmitter(), awaited: new Map() };
    this.listeners.set(sessionId, listener);
    const send = (method: string, params?: object): Promise<unknown> =>
      new Promise((resolve, reject) => {
        if (!this.listeners.has(sessionId)) return reject(new Error('it has closed'));
        listener.awaited.set(++this.lastId, { resolve, reject });
        this.input.write(`${JSON.stringify({ id: this.lastId, method, params, sessionId: sessionId || undefined })}\0`);
      });
    // The protocol ties each name to its types; a message has none.
    return { send, on: listener.events.on.bind(listener.events) } as unknown as Channel;
  }

  /** Fails what a page has yet to answer, and hears no more of it. */
  hangUp(sessionId: string, why: Error): void {
    for (const { reject } of this.listeners.get(sessionId)?.awaited.values() ?? []) reject(why);
    this.listeners.delete(sessionId);
  }

  hangUpAll(why: Error): void {
    for (const sessionId of this.listeners.keys()) this.hangUp(sessionId, why);
  }

  private receive({ id, sessionId = BROWSER, method = '', params, result, error }: Message): void {
    const listener = this.listeners.get(sessionId);
    if (id === undefined) return void listener?.events.emit(method, params);
    const awaited = listener?.awaited.get(id);
    listener?.awaited.delete(id);
    if (error) awaited?.reject(new Error(error.message));
    else awaited?.resolve(result);
  }
}
