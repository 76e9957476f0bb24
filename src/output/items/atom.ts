import type { ItemRecord } from '../../model/item.js';
import { isoOf } from '../../model/time.js';
import { type Html, html } from '../html.js';
import { changeTextOf, linkTextOf } from './records.js';

/** Whose feed it is. */
export interface OwnFeed {
  botName: string;
  botUrl: string;
  nowMs: number;
}

/** XML 1.0 has no way to write these. */
const NOT_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Items as an Atom feed (RFC 4287). The publisher's words always stand under the publisher's name. */
export async function* formatAtom(
  items: AsyncIterable<ItemRecord>,
  { botName, botUrl, nowMs }: OwnFeed,
): AsyncGenerator<string> {
  yield html`<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>${botUrl}</id>
<title>${botName} digest</title>
<updated>${isoOf(nowMs)}</updated>
<author><name>${botName}</name><uri>${botUrl}</uri></author>
`.toString();
  for await (const item of items) yield entryOf(item, botName).toString().replace(NOT_XML, '');
  yield '</feed>\n';
}

function entryOf(item: ItemRecord, botName: string): Html {
  const { id, url, source, publisher, headline, summary, snippet, quotes, subjects, publishedAt, seenAt, aiUse } = item;
  const theirs = [snippet ?? [], quotes].flat().map((text) => `${publisher}: “${text}”`);
  const text = [changeTextOf(item) ?? [], summary ?? [], theirs].flat().join('\n\n');
  const parts = [
    html`<id>urn:knockfirst:item:${id}</id>`,
    html`<title>${headline ?? `${publisher}: ${linkTextOf(item)}`}</title>`,
    html`<link rel="alternate" href="${url}" title="${publisher}: ${linkTextOf(item)}"/>`,
    publishedAt && html`<published>${publishedAt}</published>`,
    html`<updated>${publishedAt ?? seenAt}</updated>`,
    html`<source><id>${source}</id><title>${publisher}</title><author><name>${publisher}</name></author></source>`,
    // An entry with no author of its own is taken to be by its source's.
    (headline ?? summary) && html`<author><name>${botName}</name></author>`,
    text && html`<summary>${text}</summary>`,
    subjects.map((subject) => html`<category term="${subject}"/>`),
    aiUse === 'withheld' && html`<rights>Not for use with AI tools.</rights>`,
  ];
  return html`<entry>${parts}</entry>\n`;
}
