import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

/** How many pieces zlib's threads may be packing while the next is made. */
const PIECES_AHEAD = 2;

type Pieces = AsyncIterable<Buffer> | Buffer[];

const deflated = promisify(deflateRaw);

/** Pieces that are packed apart join into one stream if each but the last ends on a flush. */
async function* packed(pieces: Pieces, file: ZipInputFile): AsyncGenerator<Buffer> {
  const packing: Promise<Buffer>[] = [];
  for await (const bytes of pieces) {
    file.size += bytes.length;
    file.crc = crc32(bytes, file.crc);
    packing.push(deflated(bytes, { level: 1, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 1 << 17 }));
    yield* packing.splice(0, packing.length - PIECES_AHEAD);
  }
  yield* packing;
}

/** A zip of files, each under 4 GiB, as a stream. fflate writes the container, and zlib packs far faster than it does. */
export async function* zipOf(files: Record<string, Pieces>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const [filename, pieces] of Object.entries(files)) {
    const file: ZipInputFile = { filename, size: 0, crc: 0, compression: 8 };
    zip.add(file);
    for await (const bytes of packed(pieces, file)) {
      file.ondata?.(null, bytes as Uint8Array<ArrayBuffer>, false);
      yield* ready.splice(0);
    }
    file.ondata?.(null, new Uint8Array(await deflated('')), true);
  }
  zip.end();
  yield* ready;
}
