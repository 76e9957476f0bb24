import type { Document } from './document.js';

/**
 * Everything that can be asked of a document. A task takes it and plain options, and gives plain data.
 * Each is loaded on first use, so a thread pays only for the kinds of document that it meets.
 */
const TASKS = {
  home: async () => (await import('./home-page.js')).analyseHomePage,
  page: async () => (await import('./business-page.js')).analyseBusinessPage,
  terms: async () => (await import('./terms-document.js')).analyseTerms,
  accessFile: async () => (await import('./access-file.js')).analyseAccessFile,
  bookingPage: async () => (await import('./booking-page.js')).analyseBookingPage,
  source: async () => (await import('./sources/source-document.js')).analyseSource,
  article: async () => (await import('./sources/article-page.js')).analyseArticlePage,
  link: async () => (await import('./sources/link-end.js')).analyseLinkEnd,
  locator: async () => (await import('./locator.js')).analyseLocatorPage,
  sitemapUrls: async () => (await import('./locator.js')).analyseSitemapUrls,
  sitemapSize: async () => (await import('./sitemap-size.js')).analyseSitemapSize,
};

export type TaskName = keyof typeof TASKS;
type TaskFunction<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type OptionsOf<Name extends TaskName> = Parameters<TaskFunction<Name>>[1];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<TaskFunction<Name>>>;

export interface Task {
  name: TaskName;
  document: Document;
  options: unknown;
}

const loaded = new Map<TaskName, Promise<(document: Document, options: never) => unknown>>();

/** Runs a task on the thread that calls it. This is the entry point of each thread of the pool. */
export default async function runTask({ name, document, options }: Task): Promise<unknown> {
  const task = loaded.get(name) ?? TASKS[name]();
  loaded.set(name, task);
  // `Analyser.run` has tied the options to the name.
  return (await task)(document, options as never);
}
