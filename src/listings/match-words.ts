// Folded words. In a group, the spellings mean the same.

const groups = (text: string): Map<string, string> =>
  new Map(
    text.split(/,\s+/).flatMap((group) => {
      const words = group.split(' ');
      return words.map((word): [string, string] => [word, words[0] ?? word]);
    }),
  );

export const NAME_SPELLINGS =
  groups(`st saint sankt sint san ste sainte street, dr doctor doktor docteur dott drive, bros brothers,
  co company cie, centre center ctr, mt mount, intl international, assoc associates, svcs services svc service, gebr gebruder,
  rd road, ave av avenue, blvd boulevard, ln lane, sq square, pl place, pk park, hwy highway, ft fort, gt great,
  mr mister, jr junior, natl national, univ university, dept department, mfg manufacturing, mgmt management,
  assn association, grp group, mkt market, hosp hospital, med medical, vet vets veterinary, hnos hermanos, flli fratelli,
  1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, and n y e en`);

/** Kinds of street. `st` is also a saint, and `dr` a doctor. */
export const STREET_KINDS = groups(`st street str strasse straat saint sankt sint ste sainte, rd road,
  av avenue ave avenida avda avd avinguda, blvd boulevard bd boul bld bulevar, dr drive doctor doktor docteur doutor,
  ln lane laan, ct court crt, pl place plaza platz plein pza plza plz piazza pzza praca pc placa, sq square sqr,
  ter terrace tce terr, cres crescent cr, hwy highway, pkwy parkway pky, gdns gardens, gr grove, pde parade, cir circle,
  cl close calle c carrer, rue r rua, ch chemin, rte route rt, imp impasse, allee all, fbg faubourg, via v, viale vle,
  corso cso, paseo po pso passeig, ctra carretera crta, tv travessa trav, estr estrada, largo lg lgo, way wy, weg, row,
  gasse, trl trail, expy expressway, fwy freeway, tpke turnpike, esp esplanade, cct circuit, aly alley, ul ulica,
  al aleja alameda`);

export const DIRECTIONS = groups(
  'n north nord, s south sud, e east est, w west ouest, ne northeast, nw northwest, se southeast, sw southwest',
);

export const STREET_SPELLINGS = groups(`1 first, 2 second, 3 third, 4 fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth,
  9 ninth, 10 tenth, mt mount, ft fort, gt great, upr upper, lwr lower, gen general gal, prof professor, sta santa,
  1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, jr junior, hts heights, pk park,
  gn grn green, mkt market, ctr centre center, stn station, xing crossing, bldg building, mtn mountain`);

/** Words that an address may have or lack. */
export const FILLERS = new Set(
  'the of de du des del della dei di da do dos das la le les el los las l d am an im der den van no nr num san'.split(
    ' ',
  ),
);

export const QUALIFIERS = new Set('old new upper lower great little back'.split(' '));

/** Britain's and Ireland's, whose mix of letters and digits differs from one code to the next. */
export const POSTCODE_SHAPES = ['[a-z]{1,2}\\d[a-z\\d]? ?\\d[a-z]{2}', '[a-z]\\d[\\dw] ?[a-z\\d]{4}'];

/** Words that many towns' names share. */
export const TOWN_WORDS = new Set('new old port bad fort mount upon city'.split(' '));

/** A kind of street that is joined to its name, as in `Hauptstr.`. */
export const JOINED_KIND = /(?<=\p{L}{2})(strasse|straat|str|platz|plein|laan|weg|gasse|allee)\b/gu;

/** A part of a building, with its number. */
export const UNIT =
  /\b(?:suite|ste|unit|shop|flat|apt|floor|fl|level|room|local|loja|piso|bus|top)\b\.? ?(?:[a-z]?\d+[a-z]?|[a-z])\b|\b\d+(?:st|nd|rd|th) floor\b|# ?\d+(?=,|$)/g;
