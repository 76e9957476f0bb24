import { inflateRawSync } from 'node:zlib';

const ENTRY = 'PK\x03\x04';
const END = 'PK\x05\x06';
const STORED = 0;

/** What `inflateRawSync` returns with `info`, which its typings leave out. */
interface Inflated {
  buffer: Buffer;
  engine: { bytesWritten: number };
}

/**
 * The files in a zip, by path. The budget is held against what really comes out, since declared sizes can be anything.
 *
 * @throws with the code `ERR_BUFFER_TOO_LARGE` past the budget.
 */
export function unzip(zip: Buffer, budgetBytes: number): Map<string, Buffer> {
  if (zip.lastIndexOf(END, undefined, 'latin1') < 0) throw new Error('The zip is cut short.');
  const files = new Map<string, Buffer>();
  let left = budgetBytes;
  for (let at = 0; at >= 0; at = zip.indexOf(ENTRY, at, 'latin1')) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const dataStart = nameEnd + zip.readUInt16LE(at + 28);
    const data = zip.subarray(dataStart);
    const inflated =
      zip.readUInt16LE(at + 8) === STORED
        ? undefined
        : (inflateRawSync(data, { info: true, maxOutputLength: Math.max(1, left) }) as unknown as Inflated);
    const content = inflated?.buffer ?? data.subarray(0, zip.readUInt32LE(at + 18));
    files.set(zip.toString('utf8', at + 30, nameEnd).replaceAll('\\', '/'), content);
    left -= content.length;
    at = dataStart + (inflated?.engine.bytesWritten ?? content.length);
  }
  return files;
}
