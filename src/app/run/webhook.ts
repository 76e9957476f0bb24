import type { Settings } from '../../config/settings.js';
import { KnockfirstError } from '../../model/errors.js';
import { hashOf } from '../../model/hash.js';
import type { ChangeRecord } from '../../model/record.js';
import type { StateValues } from '../../model/store/state.js';
import { postWebhook } from '../../net/webhook-client.js';
import { recordTold, untoldEventIn } from '../../store/owners/notices.js';
import type { OpenHome } from '../home.js';
import { noticeOf } from '../notify.js';
import { requestQueueOf } from '../request-queue.js';

/** Under the 100 kB that Express accepts by default. A longer line is sent alone. */
const MAX_LINES_BYTES = 90_000;

type Receiver = StateValues['webhook'];

interface Message {
  type: 'changes' | 'request' | 'alert';
  data: unknown;
  /** Records that the receiver has taken it. */
  done(): Promise<unknown>;
}

/** Posts all that the receiver has not taken yet, each type in order. One process posts at a time. */
export async function postNews(
  home: OpenHome,
  webhook: NonNullable<Settings['webhook']>,
  signal: AbortSignal,
): Promise<void> {
  const receiver = (): Promise<Receiver> => receiverAt(home, webhook.url);
  // Looking first spares an idle home a write.
  if (!(await nextMessage(home, await receiver()))) return;
  await home.store.leases.with('webhook', signal, async (held) => {
    for (;;) {
      const to = await receiver();
      const message = await nextMessage(home, to);
      if (!message) return;
      const body = JSON.stringify({ type: message.type, data: message.data });
      // The same message has the same id on every try, so that a receiver can drop a repeat.
      await postWebhook(webhook, { id: `msg_${hashOf(to.since + body)}`, body }, home.clock, held);
      await message.done();
    }
  });
}

/** A new address is a new receiver, and gets the feed from its start. */
async function receiverAt({ store, clock }: OpenHome, url: string): Promise<Receiver> {
  const urlHash = hashOf(url);
  const stored = await store.state.read('webhook');
  if (stored?.urlHash === urlHash) return stored;
  return store.state.update('webhook', (last) =>
    last?.urlHash === urlHash ? last : { urlHash, since: clock(), cursor: null },
  );
}

async function nextMessage(home: OpenHome, receiver: Receiver): Promise<Message | null> {
  return (await nextAlert(home)) ?? (await nextRequest(home, receiver)) ?? nextChanges(home, receiver);
}

async function nextAlert({ store: { state } }: OpenHome): Promise<Message | null> {
  const [alert] = (await state.read('alerts'))?.unsent ?? [];
  if (!alert) return null;
  const done = (): Promise<unknown> =>
    state.update('alerts', (alerts) => ({
      standing: alerts?.standing ?? [],
      unsent: alerts?.unsent.filter(({ at, message }) => at !== alert.at || message !== alert.message) ?? [],
    }));
  return { type: 'alert', data: alert, done };
}

async function nextRequest(home: OpenHome, { since }: Receiver): Promise<Message | null> {
  const { database } = home.store;
  const untold = await untoldEventIn(database, since);
  if (!untold) return null;
  const { id, event } = untold;
  const data = noticeOf(event, await requestQueueOf(home).get(id));
  return { type: 'request', data, done: () => recordTold(database, since, id, event) };
}

async function nextChanges(home: OpenHome, receiver: Receiver): Promise<Message | null> {
  const { feed, state } = home.store;
  const moveTo = (cursor: string | null): Promise<Receiver> => state.update('webhook', () => ({ ...receiver, cursor }));
  const lines: ChangeRecord[] = [];
  let bytes = 0;
  try {
    for await (const line of feed.read({ after: receiver.cursor ?? undefined })) {
      bytes += Buffer.byteLength(JSON.stringify(line)) + 1;
      if (lines.length && bytes > MAX_LINES_BYTES) break;
      lines.push(line);
    }
  } catch (error) {
    if (error instanceof KnockfirstError && error.code === 'cursor') return nextChanges(home, await moveTo(null));
    throw error;
  }
  const last = lines.at(-1);
  return last ? { type: 'changes', data: lines, done: () => moveTo(last.cursor) } : null;
}
