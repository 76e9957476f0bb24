import {
  CALL_CENTRE_LABEL,
  FAX_LABEL,
  isVoiceAndFax,
  NUMBER_LABEL,
  PHONE_SYMBOL,
  SIDELINE_LABEL,
  VOICE_LABEL,
} from '../../language/contact-words.js';
import type { Element, Link } from '../../page/page.js';
import { type Candidate, featuresOf } from '../candidate.js';
import type { Layout } from '../layout/index.js';
import { isNamedIn } from '../name/compare.js';
import type { Feature } from '../score.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';
import { withKeypadDigits } from './numbers.js';

/** Its value is the digits as written, since what they mean depends on a country that a later page may reveal. */
export type PhoneCandidate = Candidate<string>;

type Label = 'voice' | 'fax' | 'number' | 'none';

/** It does not end in the `(24` of `(24 hours)`. */
const RUN = /(?:\(? ?\+ ?\(?|\()?\d(?:[ .\-‐‑‒–—−ー－/()+·•]{0,4}\d){5,40}(?<! \(\d\d?)/g;
const NOT_A_PHONE = [
  /^\d{1,2}[./-] ?\d{1,2}[./-] ?(?:19|20)\d\d(?!\d| \d\d)/, // a date
  /^(?:19|20)\d\d ?[-–/.] ?(?:(?:19|20)\d\d$|\d\d[-/.]\d\d(?!\d))/, // years, or an ISO date
  /^\d{1,2}\.\d\d\.? ?[-–—/ ] ?\d{1,2}\.\d\d(?!\.\d\d\.)/, // times or days of a month
  /^[0-2]\d[0-5][05] ?[-–] ?[0-2]\d[0-5][05](?!\d)/, // 0900-1700
  /^\d{1,3}\.\d{5,}(?![\d.]*$)|^\d{1,2}\.\d{4,7}$/, // coordinates
  /^\d{5}-\d{4}$(?<!^0.*)/, // a ZIP+4 code
];
const NAME_BEFORE =
  /[a-z,] ((?:[A-Z][a-zà-ÿ'’]+ (?:& )?){1,4}[A-Z][a-zà-ÿ'’]+)(?: (?:at|on|unter|au|op|al))?[ :,(–-]*(?:tel\.?:? )?$/;
const ONLY_NUMBER = /^[\d ()+./–-]{6,24}$/;
const STOCK_DIGITS = /1234567|2345678|9876543|(\d)\1{6}/;
const CALL_LINK = /^(?:tel|callto):(?:\/\/)?/i;
const SENTENCE_CHARS = 140;
const PARAGRAPH_CHARS = 250;
const LABEL_CHARS = 32;
const MAX_ICON_NODES = 40;
const OWNER_LINES = 6;
const MAX_CANDIDATES = 600;

export function phonesInMarkup(business: Thing): PhoneCandidate[] {
  const { method } = business;
  const holders = [
    business,
    ...['address', 'contactpoint', 'location'].flatMap((property) => thingsOf(business, property).slice(0, 10)),
  ];
  return holders.flatMap((holder) => {
    if (holder !== business && holder.properties.has('address')) return [];
    const purpose = textsOf(holder, 'contacttype').join(' ');
    const voice = runsIn(textsOf(holder, 'telephone'));
    const faxes = [
      ...runsIn(textsOf(holder, 'faxnumber')).filter((run) => !voice.includes(run)),
      ...(FAX_LABEL.test(purpose) ? voice : []),
    ];
    return [
      ...voice.map((value): PhoneCandidate => ({ value, method, features: ['declared'] })),
      ...faxes.map((value): PhoneCandidate => ({ value, method, features: ['fax'] })),
    ];
  });
}

function runsIn(texts: string[]): string[] {
  return texts.slice(0, 5).flatMap((text) => withKeypadDigits(text.slice(0, 200)).match(RUN) ?? []);
}

/** The numbers in a page's text and call links. */
export function phonesOn(layout: Layout): PhoneCandidate[] {
  const { blocks, links } = layout.page;
  const candidates: PhoneCandidate[] = [];
  for (const [block, line] of blocks.entries()) {
    if (line.text.length < 6 || !/[\d０-９]{2}/.test(line.text)) continue;
    const text = withKeypadDigits(/[０-９]/.test(line.text) ? line.text.normalize('NFKC') : line.text);
    let from = 0;
    let label = 'none' as Label;
    for (const { 0: run, index } of text.matchAll(RUN)) {
      if (candidates.length >= MAX_CANDIDATES) break;
      const end = index + run.length;
      const gap = text.slice(Math.max(from, index - LABEL_CHARS), index);
      const after = text.slice(end, end + LABEL_CHARS);
      // In `Fax: A or B`, the label covers both.
      const goesOn: boolean = from > 0 && label !== 'number' && /^\W*(?:or|oder|ou|of|o|and|und|et|y|e)?\W*$/.test(gap);
      label =
        labelAfter(after) ??
        (goesOn ? label : labelBefore(from === 0 && !/[a-z]/i.test(gap) ? gap + labelAbove(layout, block) : gap));
      from = end + (/^ ?\([^)]*\)/.exec(after)?.[0].length ?? 0);
      if (label === 'number' || !isPhoneShaped(run, gap, after, label)) continue;
      if (label === 'none') label = iconBefore(line.element, run);
      const candidate: PhoneCandidate = {
        value: run.trim(),
        method: 'text',
        features: shapeOf(run, label, text),
        block,
      };
      candidates.push(judged(candidate, layout, label, index));
    }
  }
  for (const link of links)
    if (CALL_LINK.test(link.url) && candidates.length < 2 * MAX_CANDIDATES) candidates.push(...linked(link, layout));
  if (layout.kind !== 'notice' && layout.kind !== 'aside') return candidates;
  // A legal page names the owner first, and then hosts, insurers and supervisors without end.
  const isInBody = ({ block = 0 }: PhoneCandidate): boolean => layout.zoneOf(block) === 'body';
  const last = (candidates.find(isInBody)?.block ?? 0) + OWNER_LINES;
  return candidates.filter((candidate) => !isInBody(candidate) || (candidate.block ?? 0) <= last);
}

function linked(link: Link, layout: Layout): PhoneCandidate[] {
  const [value] = runsIn([
    link.url
      .replace(CALL_LINK, '')
      .replace(/%20|%C2%A0/gi, ' ')
      .replace(/%2B/gi, '+')
      .replace(/%\w\w/g, ''),
  ]);
  if (!value) return [];
  const [shown] = runsIn([link.text]);
  // Owners edit the text of a template's link and forget its target.
  if (shown && !digitsOf(shown).includes(digitsOf(value).slice(-6))) return [];
  const { block } = link;
  const index = shown ? Math.max(0, layout.textAt(block).slice(0, 2000).indexOf(shown)) : 0;
  const candidate: PhoneCandidate = { value, method: 'link', features: [], block };
  if (layout.zoneOfLink(link) === 'frame') candidate.siteWide = true;
  return [judged(candidate, layout, shown ? 'none' : labelBefore(link.text.slice(-LABEL_CHARS)), index)];
}

/** Adds what a number's place, and the words before it, say of it. */
function judged(candidate: PhoneCandidate, layout: Layout, label: Label, index: number): PhoneCandidate {
  const block = candidate.block ?? 0;
  const lead = layout.textAt(block).slice(Math.max(0, index - 200), index);
  if (label === 'fax') return { ...candidate, features: ['fax'] };
  if (layout.isOtherParty(block, lead)) return { ...candidate, features: ['otherParty'] };
  const above = lineAbove(layout, block);
  const readsOn = lead.length < LABEL_CHARS || /[?:]$/.test(above);
  const words = (readsOn ? `${above} ${lead}` : lead).replace(/^.*\d[\d ./-]{3}\d/, '');
  if (SIDELINE_LABEL.test(words) || SIDELINE_LABEL.test(headingAbove(layout, block)))
    candidate.features.push('outOfHours');
  else if (CALL_CENTRE_LABEL.test(words)) candidate.features.push('callCentre');
  else if (namesAnother(lead, layout)) candidate.features.push('outOfHours');
  if (STOCK_DIGITS.test(digitsOf(candidate.value))) candidate.features.push('stockDigits');
  candidate.features.push(...layout.featuresAt(block));
  return candidate;
}

/** Whether the words before a number end in a name that is not the site's: `try Quince Towing on`. */
function namesAnother(lead: string, { page }: Layout): boolean {
  const name = /\d/.test(lead.slice(-60)) ? undefined : NAME_BEFORE.exec(lead.slice(-80))?.[1];
  return name !== undefined && !VOICE_LABEL.test(name) && !isNamedIn(name, page.title.slice(0, 300));
}

/** The short heading of the few lines that a number stands in, unless an earlier number has taken it. */
function headingAbove({ page }: Layout, block: number): string {
  const line = page.blocks
    .slice(Math.max(0, block - 3), block)
    .findLast(({ heading, text }) => heading || text.length > SENTENCE_CHARS || /\d[\d ]{6}/.test(text));
  return line && line.heading > 1 && line.text.length <= LABEL_CHARS ? line.text : '';
}

function lineAbove(layout: Layout, block: number): string {
  return layout.textAt(block - 1).slice(-200);
}

/** A label on a line of its own, as in a table or a definition list. */
function labelAbove(layout: Layout, block: number): string {
  const above = lineAbove(layout, inColumns(layout, block) || inColumns(layout, block - 1) ? block - 1 : block);
  return above.length <= LABEL_CHARS && !/\d{3}/.test(above) ? above : '';
}

/** Whether two labels, for the phone and the fax, stand above this number and the next. */
function inColumns(layout: Layout, block: number): boolean {
  if (!ONLY_NUMBER.test(layout.textAt(block + 1)) || !ONLY_NUMBER.test(layout.textAt(block))) return false;
  const [voice, fax] = [layout.textAt(block - 2), layout.textAt(block - 1)];
  return (
    voice.length + fax.length <= LABEL_CHARS &&
    !/\d/.test(voice + fax) &&
    VOICE_LABEL.test(voice) &&
    FAX_LABEL.test(fax)
  );
}

/** The label nearest to the number decides. */
function labelBefore(text: string): Label {
  if (isVoiceAndFax(text)) return 'voice';
  for (const words of [text.split(/[|•·,;]/).findLast((part) => /[a-z]/i.test(part)) ?? '', text]) {
    if (FAX_LABEL.test(words.replace(/\bf\b(?!\W*$)/gi, '')) || /📠|🖷/u.test(words)) return 'fax';
    const isVoice = VOICE_LABEL.test(words.replace(/\b[tpm]\b(?!\W*$)/gi, '')) || PHONE_SYMBOL.test(words);
    if (NUMBER_LABEL.test(words) && !VOICE_LABEL.test(/[^\s:.]*[\s:.]*$/.exec(words)?.[0] ?? '')) return 'number';
    if (isVoice) return 'voice';
    if (/\d/.test(text)) break;
  }
  return 'none';
}

/** `… (fax)`, or `… fax` at the end of a line. */
function labelAfter(text: string): Label | null {
  const words = /^ ?\(([^)\d]+)\)(?!:? ?[\d(+])|^ ?[-–]? ?(fax)\.?$/i.exec(text);
  const label = words ? labelBefore(words[1] ?? words[2] ?? '') : 'none';
  return label === 'fax' || label === 'voice' ? label : null;
}

/** The label that the last icon before a number gives it, by the icon's class or its text for the blind. */
function iconBefore(element: Element, run: string): Label {
  let label: Label = 'none';
  const pending: (Element | string)[] = element.children.length > MAX_ICON_NODES ? [] : [element];
  for (let seen = 0, node = pending.pop(); node !== undefined && seen < MAX_ICON_NODES; seen++, node = pending.pop()) {
    if (typeof node === 'string') {
      if (node.slice(0, 200).includes(run)) return label;
      if (/\d{3}/.test(node.slice(0, 200))) label = 'none';
      continue;
    }
    const marks = `${node.attrs.class} ${node.attrs.alt} ${node.attrs.itemprop}`;
    if (/(?<![a-z])fax|(?:fa|icon)-print/i.test(marks)) label = 'fax';
    else if (/phone/i.test(marks) && label !== 'fax') label = 'voice';
    pending.push(...node.children.slice(0, MAX_ICON_NODES).reverse());
  }
  return 'none';
}

function isPhoneShaped(run: string, before: string, after: string, label: Label): boolean {
  const digits = digitsOf(run);
  if (digits.length < (label === 'voice' ? 6 : 8) || NOT_A_PHONE.some((pattern) => pattern.test(run))) return false;
  if (/^[@_]|^ ?(?:[€$£%]|(?:Ft|HUF)\b)|^\.[a-z]{3}\b/.test(after) || /[€$£=_]$/.test(before)) return false;
  return (
    label !== 'none' || !/#$|[A-Za-z][/-]?$|\b[A-Z]{2}\d\d ?[A-Z]{0,4} $|\bBE $/.test(before) || /^[(+ ]/.test(run)
  );
}

function shapeOf(run: string, label: Label, line: string): Feature[] {
  // Deep in a paragraph, `call` is as often said of someone else.
  if (label === 'voice') return [line.length > PARAGRAPH_CHARS ? 'inParagraph' : 'labelled'];
  return featuresOf({
    alone: line.length < run.length + 6,
    bareDigits: /^\d+$/.test(run),
    inParagraph: line.length > SENTENCE_CHARS,
  });
}

function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}
