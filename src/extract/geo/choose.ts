import { COUNTRIES } from '../../language/country-table.js';
import type { Geo } from '../../model/listing.js';
import type { Found } from '../candidate.js';
import { against, answerOf, type Choice, isLikely, likeliestFirst } from '../score.js';

/** About 1 km. */
const SAME_SPOT_DEGREES = 0.01;

/** The surest position within the country. None where equally sure ones lie apart. */
export function chooseGeo(found: Found<Geo>[], country: string | null): Choice<Found<Geo>> {
  const [south, north, west, east] = COUNTRIES[country ?? '']?.bounds ?? [-90, 90, -180, 180];
  const within = found.filter(
    ({ value: { latitude, longitude } }) =>
      latitude >= south && latitude <= north && longitude >= west && longitude <= east,
  );
  const ranked = likeliestFirst('geo', within);
  const [best] = ranked;
  if (!best) return { chosen: [] };
  const isNear = ({ value }: Found<Geo>): boolean =>
    Math.hypot(value.latitude - best.value.latitude, value.longitude - best.value.longitude) <= SAME_SPOT_DEGREES;
  const rivals = ranked.filter((one) => !isNear(one)).map((one) => answerOf('geo', [one]));
  return { chosen: [against('geo', answerOf('geo', ranked.filter(isNear)), rivals)].filter(isLikely), rivals };
}
