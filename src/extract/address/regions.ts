import { listOf, plainWords, setOf } from '../letters.js';

/** Each region's code, then its other spellings. */
const REGIONS: Readonly<Record<string, string>> = {
  US: `AL=alabama AK=alaska AZ=arizona AR=arkansas CA=california=calif CO=colorado CT=connecticut DE=delaware DC=d_c=district_of_columbia FL=florida=fla GA=georgia
    HI=hawaii ID=idaho IL=illinois IN=indiana IA=iowa KS=kansas KY=kentucky LA=louisiana ME=maine MD=maryland MA=massachusetts=mass MI=michigan MN=minnesota
    MS=mississippi MO=missouri MT=montana NE=nebraska NV=nevada NH=new_hampshire=n_h NJ=new_jersey=n_j NM=new_mexico NY=new_york=n_y NC=north_carolina=n_c
    ND=north_dakota OH=ohio OK=oklahoma OR=oregon PA=pennsylvania PR=puerto_rico RI=rhode_island SC=south_carolina=s_c SD=south_dakota TN=tennessee TX=texas
    UT=utah VT=vermont VA=virginia WA=washington WV=west_virginia WI=wisconsin WY=wyoming`,
  CA: `AB=alberta BC=british_columbia=b_c MB=manitoba NB=new_brunswick=nouveau_brunswick NL=newfoundland=newfoundland_and_labrador NS=nova_scotia NT=northwest_territories
    NU=nunavut ON=ontario=ont PE=prince_edward_island=pei QC=quebec=pq SK=saskatchewan=sask YT=yukon`,
  AU: `NSW=new_south_wales=n_s_w VIC=victoria QLD=queensland SA=south_australia=s_a WA=western_australia=w_a TAS=tasmania NT=northern_territory ACT=australian_capital_territory`,
};

const BY_SPELLING = new Map(
  Object.entries(REGIONS).flatMap(([country, regions]) =>
    listOf(regions).flatMap((region) => {
      const spellings = region.split('=');
      return spellings.map((spelling): [string, string] => [
        `${country} ${spelling.toLowerCase()}`,
        spellings[0] ?? '',
      ]);
    }),
  ),
);

/** Counties of Britain and Ireland that are not also a town, and whose names do not end in `shire`. */
const COUNTIES =
  setOf(`kent essex surrey sussex east_sussex west_sussex norfolk suffolk devon north_devon south_devon cornwall dorset somerset north_somerset cumbria northumberland
  merseyside middlesex middx rutland avon cleveland tyne_and_wear tyne_wear west_midlands greater_manchester greater_london isle_of_wight isle_of_man isle_of_skye wirral
  herts hants bucks berks beds cambs lancs leics lincs northants notts oxon staffs warks wilts worcs glos yorks north_yorks west_yorks south_yorks
  fife angus argyll argyll_and_bute moray highland highlands midlothian east_lothian west_lothian scottish_borders dumfries_and_galloway orkney shetland
  powys gwynedd gwent dyfed clwyd ceredigion anglesey glamorgan mid_glamorgan south_glamorgan west_glamorgan vale_of_glamorgan north_wales south_wales
  kerry clare mayo meath westmeath offaly laois leitrim fermanagh tyrone`);

/** The code of a state, province or territory. */
export function regionCode(text: string, country: string): string | undefined {
  return BY_SPELLING.get(`${country} ${plainWords(text).join(' ')}`);
}

/** Takes a state off the end of a text. */
export function splitRegion(text: string, country: string): { rest: string; region: string } | null {
  const words = text.split(' ');
  for (let count = Math.min(3, words.length); count > 0; count--) {
    const region = regionCode(words.slice(-count).join(' '), country);
    if (region) return { rest: words.slice(0, -count).join(' '), region };
  }
  return null;
}

function isCounty(text: string): boolean {
  return /^(?:co\.? ?(?<![a-z]{2}(?=[a-z]))|county )\S|shire$/i.test(text) || COUNTIES.has(plainWords(text).join(' '));
}

/** Takes a county off the end of a text. */
export function splitCounty(text: string): { rest: string; region: string } | null {
  const words = text.split(' ');
  for (let count = Math.min(3, words.length); count > 0; count--) {
    const region = words.slice(-count).join(' ');
    const isShire = /shire$/i.test(region);
    const fits = !isShire || count === 1 || (count === 2 && /^(?:north|south|east|west|n|s|e|w)\.? /i.test(region));
    if (fits && isCounty(region)) return { rest: words.slice(0, -count).join(' '), region };
  }
  return null;
}
