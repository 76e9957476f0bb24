import { openSync, readSync } from 'node:fs';

const ARRAYS = { I8: Int8Array, U8: Uint8Array, I32: Int32Array, F32: Float32Array };
type Kind = keyof typeof ARRAYS;
type ArrayOf<K extends Kind> = InstanceType<(typeof ARRAYS)[K]>;

interface Entry {
  dtype: Kind;
  shape: number[];
  data_offsets: [number, number];
}

/** A safetensors file in the package's `weights` folder. It stays open, so that a large table can be read a row at a time. */
export class Weights {
  private readonly descriptor: number;
  private readonly entries: Record<string, Entry>;
  private readonly start: number;

  constructor(private readonly name: string) {
    this.descriptor = openSync(new URL(`../../weights/${name}.safetensors`, import.meta.url), 'r');
    const length = this.fill(Buffer.alloc(8), 0).readUInt32LE();
    this.entries = JSON.parse(this.fill(Buffer.alloc(length), 8).toString());
    this.start = 8 + length;
  }

  shapeOf(tensor: string): number[] {
    return this.entryOf(tensor).shape;
  }

  whole<K extends Kind>(tensor: string, kind: K): ArrayOf<K> {
    const [from, to] = this.entryOf(tensor).data_offsets;
    const array = new ARRAYS[kind]((to - from) / ARRAYS[kind].BYTES_PER_ELEMENT) as ArrayOf<K>;
    return this.fill(array, this.start + from);
  }

  /** Fills `row`, which must be as wide as the table. */
  readRow(tensor: string, index: number, row: Uint8Array): void {
    this.fill(row, this.start + this.entryOf(tensor).data_offsets[0] + index * row.length);
  }

  private entryOf(tensor: string): Entry {
    const entry = this.entries[tensor];
    if (!entry) throw new Error(`The weights "${this.name}" lack ${tensor}. Install knockfirst again.`);
    return entry;
  }

  private fill<View extends NodeJS.ArrayBufferView>(view: View, position: number): View {
    if (readSync(this.descriptor, view, 0, view.byteLength, position) < view.byteLength)
      throw new Error(`The weights "${this.name}" are cut short. Install knockfirst again.`);
    return view;
  }
}

/** Makes a value when it is first asked for, so that a process that judges no text loads no weights. */
export function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}

export const classifierWeights: () => Weights = lazy(() => new Weights('classifier'));
