export { type Crawler, type CrawlerOptions, openCrawler, type Row, type RunOptions } from './app/crawler.js';
export { createHome } from './app/create-home.js';
export type { SettingsFile } from './config/settings.js';
export { extractListing } from './extract/index.js';
export { type ErrorCode, KnockfirstError } from './model/errors.js';
export type * from './model/listing.js';
export type { AiUse, Evidence, Reason, Status } from './model/outcome.js';
export type { ChangeRecord, CrawlRecord } from './model/record.js';
export { robotsAllows } from './rules/robots/robots.js';
