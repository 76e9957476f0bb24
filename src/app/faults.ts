/** What the library does by default with a fault of our own that cost one site or source. */
export function warnOfFault(url: string, error: unknown): void {
  process.emitWarning(`a fault in knockfirst cost ${url}: ${error instanceof Error ? error.stack : error}`);
}
