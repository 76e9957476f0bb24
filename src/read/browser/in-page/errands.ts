export interface Errands {
  begun: number;
  pending: number;
}

/**
 * Counts the work that a page hands to the browser's other threads, such as opening a database. That takes real time,
 * which the page's virtual clock does not wait for. It is sent to the browser as text, and can use nothing from outside itself.
 */
export function watchErrands(): () => Errands {
  const errands: Errands = { begun: 0, pending: 0 };
  const watch = (owner: object | undefined, names: string[], endings: string[] = []): void => {
    if (!owner) return;
    for (const name of names) {
      const apply = (original: () => unknown, self: unknown, args: unknown[]): unknown => {
        const result: unknown = Reflect.apply(original, self, args);
        const ended = new Promise((resolve) => {
          if (result instanceof Promise) result.then(resolve, resolve);
          else for (const ending of endings) ((result ?? self) as EventTarget).addEventListener(ending, resolve);
        });
        errands.begun++;
        errands.pending++;
        void ended.then(() => errands.pending--);
        return result;
      };
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
    }
  };
  watch(IDBFactory.prototype, ['open', 'deleteDatabase', 'databases'], ['success', 'error', 'blocked']);
  watch(IDBDatabase.prototype, ['transaction'], ['complete', 'abort']);
  watch(FileReader.prototype, ['readAsText', 'readAsArrayBuffer'], ['loadend']);
  watch(Blob.prototype, ['text', 'arrayBuffer']);
  watch(WebAssembly, ['compile', 'instantiate', 'compileStreaming', 'instantiateStreaming']);
  // Only a page that came over TLS has these.
  watch(window.CacheStorage?.prototype, ['open', 'match', 'keys']);
  watch(window.Cache?.prototype, ['match', 'put']);
  watch(window.SubtleCrypto?.prototype, ['digest', 'importKey', 'deriveKey', 'decrypt']);
  return () => errands;
}
