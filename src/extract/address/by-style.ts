import { foldWords } from '../../language/fold.js';
import { countryNamed } from '../country.js';
import type { Form, ParsedAddress } from './parts.js';
import { type Piece, type PieceKind, piecesOf } from './pieces.js';
import type { Style } from './style.js';

// Addresses in any order that a country's style allows: a street, and the pieces around it that belong with it.

const LINES_BELOW = 4;
const LINES_ABOVE = 2;
const MAX_PIECES = 12;
const MAX_STREET_PIECES = 4;
const MIN_RURAL_NAMES = 3;
const MAX_IN_LINE = 8;

const is = (piece: Piece | undefined, ...kinds: PieceKind[]): boolean =>
  piece !== undefined && kinds.includes(piece.kind);
const isNamed = (piece: Piece | undefined): boolean => is(piece, 'place', 'city');

/** The addresses whose streets stand in the given lines, which are in order. */
export function addressesInStyle(lines: string[], likely: number[], style: Style): ParsedAddress[] {
  const byLine = new Map<number, Piece[]>();
  const piecesAt = (line: number): Piece[] => {
    const pieces = byLine.get(line) ?? piecesOf(lines[line] ?? '', line, style);
    byLine.set(line, pieces);
    return pieces;
  };
  const used = new Set<Piece>();
  const addresses: ParsedAddress[] = [];
  for (const line of likely) {
    if (style.townLast) markRuralStreet(piecesAt(line), piecesAt(line - 1));
    for (const street of piecesAt(line)
      .filter((piece) => is(piece, 'street', 'numbered'))
      .slice(0, MAX_IN_LINE)) {
      if (used.has(street)) continue;
      const around: Piece[] = [];
      for (let at = line - LINES_ABOVE; at <= line + LINES_BELOW; at++) around.push(...piecesAt(at));
      const index = around.indexOf(street);
      const before = piecesBefore(
        around.slice(0, index).filter((piece) => !used.has(piece)),
        street,
        style,
      );
      const after = piecesAfter(around.slice(index + 1, index + MAX_PIECES), street, before, style);
      // A town that follows the street is its own, and one before it something else's.
      const hasTownAfter = !style.numberFirst && after.some((piece) => is(piece, 'postcode')) && after.some(isNamed);
      const lead = hasTownAfter ? before.filter((piece) => is(piece, 'unit', 'district')) : before;
      const pieces = [...lead, street, ...after];
      const address = addressOf(pieces, street, style);
      if (!address) continue;
      addresses.push(address);
      for (const piece of pieces) used.add(piece);
    }
  }
  return addresses;
}

/** Where a postcode has only names before it, as in "Naggar, Manali, Kullu 175130", the first stands for the street. */
function markRuralStreet(pieces: Piece[], above: Piece[]): void {
  const lead = pieces.slice(
    0,
    Math.max(
      0,
      pieces.findIndex((piece) => is(piece, 'postcode')),
    ),
  );
  const names = lead.filter((piece) => is(piece, 'unit', 'place', 'city', 'district'));
  const hasStreet = [...above, ...pieces].some((piece) => is(piece, 'street', 'numbered'));
  if (names[0] && names.length >= MIN_RURAL_NAMES && !hasStreet && !lead.some((piece) => is(piece, 'other')))
    names[0].kind = 'numbered';
}

/** The units, the district, or the postcode and town that stand just before a street. */
function piecesBefore(pieces: Piece[], street: Piece, style: Style): Piece[] {
  let start = pieces.length;
  const isNear = (piece: Piece | undefined): boolean => (piece?.line ?? -9) >= street.line - 1;
  const mayLead = (piece: Piece | undefined): boolean =>
    is(piece, 'district') || (Boolean(style.numberFirst || !style.hasWords) && is(piece, 'unit'));
  while (mayLead(pieces[start - 1]) && isNear(pieces[start - 1])) start--;
  const town = pieces[start - 1];
  if (isNamed(town) && isNear(town) && is(pieces[start - 2], 'postcode') && pieces[start - 2]?.line === town?.line)
    return pieces.slice(start - 2);
  if (style.townFirst && isNamed(town) && town?.line === street.line) return pieces.slice(start - 1);
  // "Shop 4, Lotus Arcade, Hill Road"
  const isInBuilding =
    style.numberFirst && is(town, 'place') && is(pieces[start - 2], 'unit') && isNear(pieces[start - 2]);
  return pieces.slice(isInBuilding ? start - 2 : start);
}

/** The pieces after a street that belong to its address. Those on later lines need a postcode or a region to vouch for them. */
function piecesAfter(pieces: Piece[], street: Piece, before: Piece[], style: Style): Piece[] {
  const taken: Piece[] = [];
  let sure = 0;
  let hasCode = before.some((piece) => is(piece, 'postcode') && (piece.line === street.line || style.townFirst));
  let hasTown = hasCode;
  let hasSkipped = false;
  for (const piece of pieces) {
    const last = taken.at(-1) ?? street;
    const isNewLine = piece.line > last.line;
    if (hasCode && (is(piece, 'postcode') || (hasTown && isNewLine && !is(piece, 'region', 'city', 'country')))) break;
    if (is(piece, 'street', 'numbered') && !continuesStreet(piece, street, taken, style)) break;
    if (is(piece, 'other')) {
      if (hasSkipped || hasCode || /@|\d{3}/.test(piece.text) || piece.text.length > 40) break;
      hasSkipped = true;
    }
    taken.push(piece);
    hasCode ||= is(piece, 'postcode');
    hasTown ||= isNamed(piece) ? hasCode || !style.codeLeadsTown : is(piece, 'postcode') && isNamed(last) && !isNewLine;
    const followsSure = sure === taken.length - 1 && !is(piece, 'other') && (!isNewLine || hasCode);
    if (
      is(piece, 'postcode') ||
      followsSure ||
      (is(piece, 'region', 'city', 'country') && (!hasSkipped || piece.line === street.line))
    )
      sure = taken.length;
  }
  // With nothing to close the address, only a town alone on the next line can be trusted.
  const [next, more] = taken.slice(sure);
  const isTownBelow = isNamed(next) && next?.line === street.line + 1 && (more?.line !== next?.line || isNamed(more));
  const lacksTown = ![...before, ...taken.slice(0, sure)].some(isNamed);
  return taken.slice(0, lacksTown && isTownBelow ? sure + 1 : sure);
}

/** "209 City Plaza, Dr Yagnik Road" and "Bağdat Cad. Lale Sok. No:5" are one address; two numbered streets are two. */
function continuesStreet(piece: Piece, street: Piece, taken: Piece[], style: Style): boolean {
  if (taken.some((one) => is(one, 'postcode', 'region', 'city'))) return false;
  if (style.numberFirst)
    return !(is(street, 'street') && /^\d+ /.test(street.text) && /^\d+ /.test(piece.text) && taken.some(isNamed));
  return is(street, 'street') && !/\d\S*$/.test(street.text) && piece.line === street.line;
}

function addressOf(pieces: Piece[], street: Piece, style: Style): ParsedAddress | null {
  const code = pieces.find((piece) => is(piece, 'postcode'));
  const town = townOf(pieces, street, code, style);
  const locality = style.town ?? town?.text;
  if (!locality) return null;
  const townAt = town ? pieces.indexOf(town) : pieces.length;
  const region = pieces.findLast(
    (piece, at) => piece !== town && (is(piece, 'region') || (is(piece, 'city') && at > townAt && style.townLast)),
  );
  const named = countryNamed(pieces.find((piece) => is(piece, 'country'))?.text ?? '');
  const streets = pieces.filter((piece) => is(piece, 'street', 'numbered'));
  const isClosed = Boolean(region ?? named) || is(town, 'city', 'region');
  const isBesideCode =
    code !== undefined &&
    (style.townLast ||
      style.town !== undefined ||
      is(town, 'city') ||
      Boolean(style.townFirst && townAt === 0) ||
      pieces
        .slice(Math.min(townAt, pieces.indexOf(code)) + 1, Math.max(townAt, pieces.indexOf(code)))
        .every((piece) => is(piece, 'region', 'city', 'country', 'district')));
  const form = formOf(streets, isBesideCode, isClosed, town?.line === street.line, style);
  // With no words to go by, "Ubud, Bali 80571" does not say which is the town, nor "12, Jalan Telawi 3" the number.
  const isUnclear =
    !style.hasWords && ((!style.codeLeadsTown && pieces.filter(isNamed).length > 1) || is(pieces[0], 'unit'));
  if (!form || isUnclear || (named && named !== style.country)) return null;

  // A district stays with the street, in the countries whose post uses one.
  const isOfStreet = (piece: Piece, at: number): boolean =>
    is(piece, 'street', 'numbered', 'unit') ||
    (Boolean(style.townLast) && is(piece, 'district', 'place') && piece !== town && at < townAt);
  const written = pieces.filter(isOfStreet).slice(0, MAX_STREET_PIECES);
  return {
    street: written.map(({ text }) => text).join(', '),
    locality,
    region: style.town ? null : (region?.text ?? null),
    postalCode: code ? tidyCode(code.text, style) : null,
    countries: [style.country],
    form,
    firstLine: pieces[0]?.line ?? street.line,
    lastLine: pieces.at(-1)?.line ?? street.line,
  };
}

function townOf(pieces: Piece[], street: Piece, code: Piece | undefined, style: Style): Piece | undefined {
  if (style.town) return pieces.findLast((piece) => is(piece, 'city'));
  const codeAt = code ? pieces.indexOf(code) : -1;
  const isCapital = (piece: Piece | undefined): boolean =>
    is(piece, 'region') && style.capitals.has(foldWords(piece?.text ?? ''));

  const afterCode = code && style.codeLeadsTown ? pieces[codeAt + 1] : undefined;
  if (isNamed(afterCode) || (isCapital(afterCode) && !pieces.some(isNamed))) return afterCode;
  const names = pieces.slice(pieces.indexOf(street)).filter(isNamed);
  const city = names.find((piece) => is(piece, 'city'));
  if (!style.townLast) return city ?? (code ? names.at(-1) : names[0]) ?? pieces.find(isNamed);
  // In "Centro, Campinas, São Paulo" the last name is the state's.
  const isState =
    city !== undefined &&
    !style.numberFirst &&
    style.regions.has(foldWords(city.text)) &&
    !pieces.some((piece) => is(piece, 'region')) &&
    is(names.at(-2), 'place') &&
    pieces.filter((piece) => is(piece, 'place', 'district')).length > 1;
  return isState ? names.at(-2) : (city ?? names.at(-1) ?? pieces.find(isCapital));
}

function formOf(streets: Piece[], hasCode: boolean, isClosed: boolean, isOneLine: boolean, style: Style): Form | null {
  const isTyped = streets.some((piece) => is(piece, 'street'));
  const hasNumber = streets.some(({ text }) => /\d|s\/?n/i.test(text));
  if (hasCode) return isTyped && hasNumber ? 'full' : 'partial';
  const isProse = !isTyped && (style.numberFirst || streets.some(({ text }) => / \p{Ll}{4}/u.test(text)));
  if (!style.hasWords || isProse || (style.town && !isClosed)) return null;
  if (isClosed) return isTyped && hasNumber ? 'partial' : 'loose';
  if (!hasNumber) return null;
  return isTyped && isOneLine ? 'loose' : isTyped || isOneLine ? 'bare' : null;
}

/** Spells a postcode as its post does: `codeAs` has a `#` for each digit. */
export function tidyCode(code: string, { codeAs }: Style): string {
  const digits = [...code.replace(/\D/g, '')];
  return codeAs ? codeAs.replace(/#/g, () => digits.shift() ?? '') : code.toUpperCase();
}
