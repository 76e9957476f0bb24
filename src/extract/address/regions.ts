import { entriesOf, setOf } from '../../language/word-list.js';
import { plainWords } from '../letters.js';

/** Each region's code, then its other spellings. */
const REGIONS: Readonly<Record<string, string>> = {
  US: `AL=alabama, AK=alaska, AZ=arizona=ariz, AR=arkansas, CA=california=calif, CO=colorado=colo, CT=connecticut=conn,
    DE=delaware, DC=d c=district of columbia, FL=florida=fla, GA=georgia, HI=hawaii, ID=idaho,
    IL=illinois=ill, IN=indiana, IA=iowa, KS=kansas, KY=kentucky, LA=louisiana, ME=maine, MD=maryland,
    MA=massachusetts=mass, MI=michigan=mich, MN=minnesota=minn, MS=mississippi, MO=missouri, MT=montana,
    NE=nebraska=nebr, NV=nevada, NH=new hampshire=n h, NJ=new jersey=n j, NM=new mexico, NY=new york=n y,
    NC=north carolina=n c, ND=north dakota, OH=ohio, OK=oklahoma=okla, OR=oregon, PA=pennsylvania=penna,
    PR=puerto rico, RI=rhode island, SC=south carolina=s c, SD=south dakota, TN=tennessee=tenn, TX=texas,
    UT=utah, VT=vermont, VA=virginia, WA=washington, WV=west virginia, WI=wisconsin=wis=wisc, WY=wyoming`,
  CA: `AB=alberta, BC=british columbia=b c, MB=manitoba, NB=new brunswick=nouveau brunswick,
    NL=newfoundland=newfoundland and labrador, NS=nova scotia, NT=northwest territories, NU=nunavut,
    ON=ontario=ont, PE=prince edward island=pei, QC=quebec=pq, SK=saskatchewan=sask, YT=yukon`,
  AU: `NSW=new south wales=n s w, VIC=victoria, QLD=queensland, SA=south australia=s a, WA=western australia=w a,
    TAS=tasmania, NT=northern territory, ACT=australian capital territory`,
};

const BY_SPELLING = new Map(
  Object.entries(REGIONS).flatMap(([country, regions]) =>
    entriesOf(regions).flatMap((region) => {
      const spellings = region.split('=');
      return spellings.map((spelling): [string, string] => [
        `${country} ${spelling.toLowerCase()}`,
        spellings[0] ?? '',
      ]);
    }),
  ),
);

/** Counties of Britain and Ireland that are not also a town, and whose names do not end in `shire`. */
const COUNTIES = setOf(`kent, essex, surrey, sussex, east sussex, west sussex, norfolk, suffolk, devon, north devon,
    south devon, cornwall, dorset, somerset, north somerset, cumbria, northumberland, merseyside,
    middlesex, middx, rutland, avon, cleveland, tyne and wear, tyne wear, west midlands,
    greater manchester, greater london, isle of wight, isle of man, isle of skye, wirral, herts, hants,
    bucks, berks, beds, cambs, lancs, leics, lincs, northants, notts, oxon, staffs, warks, wilts, worcs,
    glos, yorks, north yorks, west yorks, south yorks, fife, angus, argyll, argyll and bute, moray,
    highland, highlands, midlothian, east lothian, west lothian, scottish borders, dumfries and galloway,
    orkney, shetland, powys, gwynedd, gwent, dyfed, clwyd, ceredigion, anglesey, glamorgan,
    mid glamorgan, south glamorgan, west glamorgan, vale of glamorgan, north wales, south wales, kerry,
    clare, mayo, meath, westmeath, offaly, laois, leitrim, fermanagh, tyrone`);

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
