import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';

/** The files in a zip, by path; `null` if they would pass the budget. yauzl fails on a file that outgrows its declared size. */
export async function unzip(bytes: Buffer, budgetBytes: number): Promise<Map<string, Buffer> | null> {
  const zip = await fromBufferPromise(bytes);
  const files = new Map<string, Buffer>();
  let left = budgetBytes;
  for await (const entry of zip.eachEntry()) {
    left -= entry.uncompressedSize;
    if (left < 0) return null;
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return files;
}
