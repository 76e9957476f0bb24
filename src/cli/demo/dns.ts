import { createSocket } from 'node:dgram';
import { once } from 'node:events';

/** An IPv4 address, or the error to answer with. */
export type DnsAnswer = string | 'NXDOMAIN' | 'SERVFAIL';

export interface LoopbackDns {
  /** For `network.dnsServers`. */
  server: string;
  close(): void;
}

const HEADER_BYTES = 12;
const TYPE_A = 1;
const TYPE_TXT = 16;
const RCODES: Record<string, number> = { SERVFAIL: 2, NXDOMAIN: 3 };

/** A DNS server on loopback that knows only invented names (RFC 1035 section 4.1). */
export async function startDns(
  addressOf: (name: string) => DnsAnswer,
  textsOf: (name: string) => string[] = () => [],
): Promise<LoopbackDns> {
  const socket = createSocket({ type: 'udp4', recvBufferSize: 1 << 20 });
  socket.on('message', (query, { port, address }) => {
    const { name, type, end } = questionIn(query);
    const texts = type === TYPE_TXT ? textsOf(name) : [];
    const answer = addressOf(name);
    const rcode = texts.length ? 0 : (RCODES[answer] ?? 0);
    const data =
      type === TYPE_A && !rcode
        ? [Buffer.from(answer.split('.').map(Number))]
        : texts.map((text) => Buffer.from([text.length, ...Buffer.from(text)]));
    const header = Buffer.from([0, 0, 0x85, 0x80 | rcode, 0, 1, 0, data.length, 0, 0, 0, 0]);
    query.copy(header, 0, 0, 2);
    const records = data.flatMap((bytes) => [
      Buffer.from([0xc0, HEADER_BYTES, 0, type, 0, 1, 0, 0, 0, 0, 0, bytes.length]),
      bytes,
    ]);
    socket.send(Buffer.concat([header, query.subarray(HEADER_BYTES, end), ...records]), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { server: `127.0.0.1:${socket.address().port}`, close: () => socket.close() };
}

function questionIn(query: Buffer): { name: string; type: number; end: number } {
  const labels: string[] = [];
  let at = HEADER_BYTES;
  for (let length = query[at]; length; length = query[at]) {
    labels.push(query.toString('latin1', at + 1, at + 1 + length));
    at += 1 + length;
  }
  return { name: labels.join('.').toLowerCase(), type: query[at + 2] ?? 0, end: at + 5 };
}
