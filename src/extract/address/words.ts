/** Lists are parted by white space; `_` is a space within an entry. English words are in plain lower case. */

/** Words that end a street's name and little else. */
export const STREET_TYPES = `street st road rd avenue ave av boulevard blvd drive dr lane ln parkway pkwy pky highway hwy terrace tce ter terr
  crescent cres court ct place pl way circle cir freeway fwy expressway expy turnpike tpke pike parade pde esplanade trail trl`;

/** Words that end the names of streets, but of towns and districts too. */
export const LOOSE_STREET_TYPES = `square sq close row mews walk gardens gdns grove hill green gate quay wharf yard passage alley arcade mall plaza plz
  broadway loop run path crossing xing circuit cct promenade rise view vale approach bank bridge brae wynd causeway circus market end side strand
  bypass concession line sideroad ridge point commons common landing trace cove bend pass heights park dock embankment precinct buildings cottages villas`;

export const BUILDINGS = `house cottage farm barn barns mill hall lodge manor studio studios centre center estate park building buildings works chambers
  court stables yard arcade mall plaza village complex tower wharf marina station pavilion forge rectory`;

export const ROUTES = 'highway hwy route rte rt us sr fm cr interstate road rd loop';

export const DIRECTIONS =
  'n s e w ne nw se sw north south east west northeast northwest southeast southwest est ouest nord sud';

export const UNITS =
  'suite suites ste unit units apt apartment shop level lvl floor fl flat building bldg room rm studio office space lot bay kiosk stall arch bureau local';

/** Small words within the name of a town or a street. */
export const PARTICLES = `on upon under in by the of le la les de du des del della di da do dos das sur sous en lès lez aux au et el los las y i e and & a al all alla
  am an der den dem im bei ob vor auf aan op ter ten van het sul sulla nel super next cum at`;

/** What ends the name of a town where no comma does. */
export const AFTER_TOWN = `tel tél telefon telefono teléfono telefone telefoon telephone téléphone phone ph fon fax mobil mobile mob gsm cell call email e-mail mail web www
  kontakt contact contacto contatti öffnungszeiten horaires horario orari openingstijden opening open hours map maps directions get view route anfahrt
  p.iva piva partita siret kvk btw cif nif vat abn cedex copyright impressum home menu about follow book find visit address adresse location our we us
  monday tuesday wednesday thursday friday saturday sunday mon montag lundi maandag lunes lunedì inhaber inhaberin geschäftsführer privacy whatsapp facebook instagram`;

/** Patterns, matched in any case, that start the name of a street. */
export const STREET_OPENERS: Readonly<Record<string, string>> = {
  fr: `rue ruelle avenue av\\.? ave\\.? boulevard boul\\.? bd\\.? bld\\.? blvd\\.? place pl\\.? chemin ch\\. route rte\\.? impasse allée allées allee quai cours passage square esplanade promenade
    faubourg chaussée montée traverse rond-point parvis sentier voie cité clos rang côte drève galerie mail grand.?rue grande.rue lieu.?dit hameau le_bourg`,
  it: `via viale v\\.le piazza p\\.zz?a piazzale p\\.le piazzetta corso c\\.so largo vicolo vico strada str\\. s\\.s\\. s\\.p\\. lungomare lungolago lungotevere lungarno borgo contrada c\\.da
    località localita loc\\. frazione fraz\\. salita fondamenta campo riva ripa circonvallazione galleria traversa vocabolo sestiere`,
  es: `calle c/ c\\. cl\\.? avenida avda\\.? avd\\.? av\\.? plaza pza\\.? plza\\.? pl\\. paseo pº p\\.º carretera ctra\\.? crta\\.? camino ronda rambla travesía travesia glorieta pasaje callejón cuesta
    gran_v[ií]a vía bulevar urbanización urb\\. polígono barrio lugar carrer avinguda passeig plaça passatge travessera camí rúa`,
  pt: 'rua r\\. avenida av\\.? avª praça praceta parque largo travessa tv\\. estrada alameda beco calçada rotunda caminho quinta urbanização sítio cais campo',
};

/** Patterns that end the name of a street, joined to it or not. */
export const STREET_ENDINGS: Readonly<Record<string, string>> = {
  de: 'stra(?:ß|ss)e str\\.? weg platz pl\\. gasse gässchen allee ring damm ufer markt chaussee steig stieg graben wall promenade zeile gürtel lände kai pfad twiete kamp anger tor',
  nl: 'straat str\\. laan weg plein gracht kade singel dijk dreef steeg markt baan lei vest kaai plantsoen pad hof boulevard dam haven wal park',
};

export const GERMAN_OPENERS =
  'Am Im An_de[rnm] Auf_de[rm] Auf.m In_de[rn] Zum Zur Zu_den Beim Bei_de[rn] Hinter_de[rmn] Hinterm Unter_de[rnm] Vor_de[rm] Platz_de[rs] Straße_de[rs]';

export const GERMAN_ADJECTIVES =
  '(?:Alte|Neue|Obere|Untere|Große|Grosse|Kleine|Äußere|Innere|Hintere|Vordere|Lange|Hohe|Breite|Mittlere|Nördliche|Südliche|Östliche|Westliche)[rs]? [A-Z][a-zäöüß]{3,20}er(?=_(?:Land|Haupt)str) St\\. Sankt Dr\\. Bad';

/** Floors, doors and shop units, as they follow a house number on the continent. */
export const FLOORS = `bajos? bj local\\w* planta piso puerta nave entresuelo entlo esc izq\\w* dcha derecha baixos loja lj andar r/c esq\\w* dto sala lote piano int scala
  étage bât\\w* rdc bus bte boîte top stiege stock og eg haus etage km s/n snc`;

/** The countries whose streets are written in each language. */
export const SPOKEN_IN: Readonly<Record<string, string[]>> = {
  en: ['US', 'CA', 'GB', 'IE', 'AU', 'NZ'],
  de: ['DE', 'AT', 'CH'],
  nl: ['NL', 'BE'],
  fr: ['FR', 'BE', 'CH', 'CA'],
  it: ['IT', 'CH'],
  es: ['ES'],
  pt: ['PT'],
};

export const COUNTRY_OF_PREFIX: Readonly<Record<string, string>> = {
  D: 'DE',
  A: 'AT',
  F: 'FR',
  B: 'BE',
  I: 'IT',
  E: 'ES',
  P: 'PT',
  L: 'LU',
};

/** A number before one of these is no house number. */
export const MEASURES = `min mins minute minutes hour hours hr day days night nights week weeks month months year years miles km star bed bedroom course hole
  best wheel people person piece inch`;
