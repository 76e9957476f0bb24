import { escapeText } from 'entities';
import { isPdf, pdfRows } from '../page/pdf.js';
import type { Document } from './document.js';

/** A longer PDF is a brochure or a catalogue. */
const MAX_PAGES = 12;
const HEADING_SIZE = 1.2;

/** What a PDF is titled, by the topic of the link to it. Every page is read in English too. */
const TITLES: Partial<Record<string, string>> = { hours: 'Opening hours', services: 'Prices' };

/** Whether a reply is a PDF, and was linked to as one of hours or prices. */
export function isLabelledPdf({ body }: Pick<Document, 'body'>, topic: string): boolean {
  return topic in TITLES && isPdf(body);
}

/** Such a PDF as a page that holds its lines in a table. One that is a picture, locked or too long gives an empty page. */
export async function withPdfAsPage(document: Document, topic: string): Promise<Document> {
  if (!isLabelledPdf(document, topic)) return document;
  const rows = (await pdfRows(document.body, MAX_PAGES)) ?? [];
  const usualSize = rows.map(({ size }) => size).sort((a, b) => a - b)[rows.length >> 1] ?? 0;
  const lines = rows.map(({ cells, size }) => {
    const texts = cells.map(escapeText);
    const isHeading = texts.length === 1 && size > HEADING_SIZE * usualSize;
    return `<tr><td>${isHeading ? `<h3>${texts[0]}</h3>` : texts.join('<td>')}`;
  });
  const html = `<title>${TITLES[topic]}</title><h1>${TITLES[topic]}</h1><table>${lines.join('')}</table>`;
  const headers = { ...document.headers, 'content-type': 'text/html; charset=utf-8' };
  return { url: document.url, headers, body: Buffer.from(html) };
}
