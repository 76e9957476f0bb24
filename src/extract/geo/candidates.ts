import type { Geo } from '../../model/listing.js';
import { metaOf } from '../../page/page.js';
import { type AddressCandidate, addressInText } from '../address/candidates.js';
import type { Candidate, Method } from '../candidate.js';
import type { Layout } from '../layout/index.js';
import type { Feature } from '../score.js';
import { type Thing, textsOf, thingsOf } from '../thing.js';

const MAP =
  /^https?:\/\/(?:(?:www\.)?google\.[a-z.]{2,6}\/maps|maps\.(?:google\.[a-z.]{2,6}|apple\.com)\/|(?:www\.)?(?:openstreetmap\.org|waze\.com)\/)/;
const DEGREES = '(-?\\d{1,3}\\.\\d{3,20})';
const PIN = new RegExp(
  `!3d${DEGREES}!4d${DEGREES}|[?&](?:q|query|destination|daddr|marker|coordinate|mlat)=${DEGREES}(?:(?:,|%2C)(?:\\+|%20)?|&mlon=)${DEGREES}`,
  'i',
);
/** An embedded map's width in metres, then its centre, longitude first. */
const VIEW = new RegExp(`!1d(\\d{1,9})[\\d.]{0,20}!2d${DEGREES}!3d${DEGREES}`);
const QUERY = /(?:[?&](?:q|query|destination|daddr|address)=|\/(?:place|search|dir\/[^/]{0,40})\/|!2s)([^&/!]{12,300})/;
const MAX_VIEW_METRES = 4000;
const MAX_MAPS = 20;

function position(
  latitude: string | undefined,
  longitude: string | undefined,
  method: Method,
  features: Feature[],
): Candidate<Geo>[] {
  const [north = 0, east = 0] = [latitude, longitude].map(
    (text) => Math.round(Number(text?.replace(',', '.')) * 1e6) / 1e6,
  );
  const isOnEarth = Math.abs(north) <= 90 && Math.abs(east) <= 180;
  const isStock =
    north === 0 ||
    (Number.isInteger(north) && Number.isInteger(east)) ||
    (Math.abs(north - 40.7208) < 2e-4 && Math.abs(east + 74.0009) < 2e-4);
  return isOnEarth && !isStock
    ? [{ value: { latitude: north, longitude: east }, method, features, text: `${north}, ${east}` }]
    : [];
}

export function geoInMarkup(business: Thing): Candidate<Geo>[] {
  const holders = [business, ...thingsOf(business, 'location').slice(0, 1)].flatMap((place) => [
    place,
    ...thingsOf(place, 'geo').slice(0, 1),
  ]);
  return holders.flatMap((holder) =>
    position(textsOf(holder, 'latitude')[0], textsOf(holder, 'longitude')[0], business.method, ['declared']),
  );
}

/** What a page's maps and position tags say: coordinates, and addresses that were searched for. */
export function mapsOn(layout: Layout): { positions: Candidate<Geo>[]; addresses: AddressCandidate[] } {
  const { page } = layout;
  const [north, east] = (metaOf(page, 'geo.position') ?? metaOf(page, 'icbm') ?? '').split(/[;,] ?/);
  const positions = position(north, east, 'meta', ['positionTag']);
  const addresses: AddressCandidate[] = [];
  const links = page.links.filter((link) => MAP.test(link.url) && layout.zoneOfLink(link) !== 'others');
  const maps = [...links, ...page.embeds.filter((url) => MAP.test(url)).map((url) => ({ url, block: undefined }))];
  for (const { url, block } of maps.slice(0, MAX_MAPS)) {
    const pin = PIN.exec(url);
    const view = VIEW.exec(url);
    const isClose = view && Number(view[1]) <= MAX_VIEW_METRES;
    const found = pin
      ? position(pin[1] ?? pin[3], pin[2] ?? pin[4], 'link', ['pin'])
      : isClose
        ? position(view[3], view[2], 'link', [])
        : [];
    const where = block === undefined ? {} : { block };
    positions.push(...found.map((candidate) => ({ ...candidate, ...where })));
    const query = QUERY.exec(url)?.[1];
    const address = query && addressInText(new URLSearchParams(`q=${query}`).get('q') ?? '', 'link', ['looseForm']);
    if (address) addresses.push({ ...address, ...where });
  }
  return { positions, addresses };
}
