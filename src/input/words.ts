// What users call things, in English, German, French, Spanish, Italian, Dutch and Portuguese.
// Case, accents, spaces and punctuation do not count. Where a file has two of a column's names, the earlier one here wins.

import type { ColumnRole } from '../model/column-roles.js';

const list = (names: string): string[] => names.split(/,\s+/);

export const URL_NAMES = list(`url, website, website url, website address, website link, homepage, homepage url,
  web address, webpage, site url, contact:website, business website, company website, official website, business url,
  company url, webseite, internetseite, internetadresse, webadresse, site web, site internet, adresse web, sitio web,
  página web, dirección web, sito web, sito internet, indirizzo web, webadres, sítio web, endereço web, urls, websites,
  homepages, web, www, domain, domain name, domains, domaine, dominio, domein, site, sites, sito, sitio, internet, link,
  links, uri, lien, enlace`);

/** A word that marks a column of websites, as in "Salon website". */
export const SITE_WORD = /(?<!\p{L})(web ?site|home ?page|webseite|site web|sitio web|sito web)(?!\p{L})/iu;

/** A line above a plain list that is its title: "Sites to read", "Glasgow salons:". */
export const LIST_TITLE = /:$|\b((web)?sites|urls|domains|homepages|webseiten|sitios|siti|list[ae]?|lijst|elenco)\b/i;

export const ID_NAMES =
  list(`id, identifier, record id, row id, business id, listing id, place id, fsq place id, fsq id, gers id, google place id, ref, reference, kennung,
  identifiant, identificador, identificativo, osm id`);

export const COUNTRY_NAMES = list(`country, country code, addr:country, address country, country name, country iso,
  iso country, ländercode, land, landcode, pays, code pays, país, código de país, paese, nazione`);

/** What stands in a cell in place of a value. */
export const NO_VALUE = /^(n\/a|#n\/a|n\.a\.|null|nil|none|nan|unknown|undefined|\\n|[-–—?]+)$/i;

/** How a spreadsheet's row of sums starts. */
export const TOTAL = /^((grand |sub)?totals?|sum|summe|gesamt|totale|totaal|somme|suma|soma)\s*:?$/i;

export const COUNTRY_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'pt-PT'];

/** Names in common use that `Intl.DisplayNames` does not give. */
export const COUNTRY_ALIASES: Record<string, string[]> = {
  AE: ['UAE'],
  CD: list('Democratic Republic of the Congo, DR Congo, DRC'),
  CG: ['Republic of the Congo'],
  CI: ['Ivory Coast'],
  CV: ['Cabo Verde'],
  CZ: list('Czech Republic, Tschechische Republik, République tchèque, República Checa, Repubblica Ceca'),
  DE: list('Bundesrepublik Deutschland, Federal Republic of Germany, BRD'),
  GB: list(`UK, Great Britain, Britain, England, Scotland, Wales, Northern Ireland, Großbritannien, Grande-Bretagne,
    United Kingdom of Great Britain and Northern Ireland, Gran Bretaña, Gran Bretagna, Groot-Brittannië, Grã-Bretanha,
    Angleterre, Inglaterra, Inghilterra, Engeland, Schottland, Écosse, Escocia, Scozia, Schotland`),
  GR: ['EL'],
  IE: list('Republic of Ireland, Éire'),
  KR: list('Korea, Republic of Korea, Korea (Republic of)'),
  MK: ['Macedonia'],
  MM: list('Myanmar, Burma'),
  NL: list('Holland, Hollande, Holanda, Olanda, Kingdom of the Netherlands, Netherlands (Kingdom of the)'),
  RU: ['Russian Federation'],
  SZ: ['Swaziland'],
  TL: ['East Timor'],
  TR: list('Turkey, Türkiye'),
  US: list("United States of America, Vereinigte Staaten von Amerika, États-Unis d'Amérique, EEUU, EUA"),
};

/** ISO 3166-1: each entry is an alpha-2 code followed by its alpha-3 code. */
export const COUNTRY_CODES = `ADAND AEARE AFAFG AGATG AIAIA ALALB AMARM AOAGO AQATA ARARG ASASM ATAUT AUAUS AWABW AXALA
  AZAZE BABIH BBBRB BDBGD BEBEL BFBFA BGBGR BHBHR BIBDI BJBEN BLBLM BMBMU BNBRN BOBOL BQBES BRBRA BSBHS BTBTN BVBVT BWBWA
  BYBLR BZBLZ CACAN CCCCK CDCOD CFCAF CGCOG CHCHE CICIV CKCOK CLCHL CMCMR CNCHN COCOL CRCRI CUCUB CVCPV CWCUW CXCXR CYCYP
  CZCZE DEDEU DJDJI DKDNK DMDMA DODOM DZDZA ECECU EEEST EGEGY EHESH ERERI ESESP ETETH FIFIN FJFJI FKFLK FMFSM FOFRO FRFRA
  GAGAB GBGBR GDGRD GEGEO GFGUF GGGGY GHGHA GIGIB GLGRL GMGMB GNGIN GPGLP GQGNQ GRGRC GSSGS GTGTM GUGUM GWGNB GYGUY HKHKG
  HMHMD HNHND HRHRV HTHTI HUHUN IDIDN IEIRL ILISR IMIMN ININD IOIOT IQIRQ IRIRN ISISL ITITA JEJEY JMJAM JOJOR JPJPN KEKEN
  KGKGZ KHKHM KIKIR KMCOM KNKNA KPPRK KRKOR KWKWT KYCYM KZKAZ LALAO LBLBN LCLCA LILIE LKLKA LRLBR LSLSO LTLTU LULUX LVLVA
  LYLBY MAMAR MCMCO MDMDA MEMNE MFMAF MGMDG MHMHL MKMKD MLMLI MMMMR MNMNG MOMAC MPMNP MQMTQ MRMRT MSMSR MTMLT MUMUS MVMDV
  MWMWI MXMEX MYMYS MZMOZ NANAM NCNCL NENER NFNFK NGNGA NINIC NLNLD NONOR NPNPL NRNRU NUNIU NZNZL OMOMN PAPAN PEPER PFPYF
  PGPNG PHPHL PKPAK PLPOL PMSPM PNPCN PRPRI PSPSE PTPRT PWPLW PYPRY QAQAT REREU ROROU RSSRB RURUS RWRWA SASAU SBSLB SCSYC
  SDSDN SESWE SGSGP SHSHN SISVN SJSJM SKSVK SLSLE SMSMR SNSEN SOSOM SRSUR SSSSD STSTP SVSLV SXSXM SYSYR SZSWZ TCTCA TDTCD
  TFATF TGTGO THTHA TJTJK TKTKL TLTLS TMTKM TNTUN TOTON TRTUR TTTTO TVTUV TWTWN TZTZA UAUKR UGUGA UMUMI USUSA UYURY UZUZB
  VAVAT VCVCT VEVEN VGVGB VIVIR VNVNM VUVUT WFWLF WSWSM XKXKX YEYEM YTMYT ZAZAF ZMZMB ZWZWE`.split(/\s+/);

/** Columns that stand in for a row's `url` where that is empty, or is not the business's own site. */
export const OTHER_URL_NAMES = list(`website, contact:website, websites, website url, homepage, site, webseite,
  site web, sitio web, sito web`);

/** The columns of a row's known facts and of its point. */
export const KNOWN_NAMES = {
  kind: ['kind'],
  // Beside "Shop" or "Company", a column called "Name" is the contact's.
  name: list(`business name, company name, trading name, trading as, dba, shop name, store name, place name, salon name,
    restaurant name, venue name, practice name, organisation name, organization name, account name, location name,
    listing name, firmenname, nom commercial, enseigne, nom de l'entreprise, nombre comercial, bedrijfsnaam,
    nome fantasia, insegna, shop, store, salon, restaurant, venue, practice, business, company, organisation,
    organization, firma, unternehmen, betrieb, geschäft, entreprise, société, établissement, raison sociale, negocio,
    empresa, razón social, azienda, ragione sociale, denominazione, bedrijf, name, names.primary, primary name, names,
    title, nom, nombre, nome, naam`),
  phone: list(`phone, phones, phone number, telephone, telephone number, tel, contact:phone, business phone, main phone,
    work phone, office phone, company phone, shop phone, store phone, primary phone, main number, business telephone,
    phone (work), phone (main), landline, phone unformatted, international phone number, formatted phone number,
    national phone number, phone no, telephone no, tel no, contact number, phone 1, phone 2, telephone 1, telephone 2,
    phone 1 - value, mobile, mobile phone, mobile number, contact:mobile, telefon, telefonnummer, telefon geschäftlich,
    numéro de téléphone, teléfono, telefone, telefoon, telefoonnummer`),
  address: list(`full address, formatted address, addr:full, address, addresses, business address, postal address,
    shop address, store address, company address, trading address, adresse, anschrift, dirección, domicilio, indirizzo,
    adres, endereço, morada`),
  street: list(`street address, addr:street_address, street, addr:street, street name, address 1, address line 1,
    street 1, street address 1, street line 1, addr 1, business street, address 1 - street, freeform, straße,
    straße und hausnummer, rue, calle, via, straat, rua`),
  street2: list('address 2, address line 2, street 2, street address 2, street line 2, addr 2, business street 2'),
  number: list(
    'addr:housenumber, house number, house no, street number, building number, hausnummer, hausnr, huisnummer, civico',
  ),
  locality: list(`city, town, post town, postal town, town/city, city/town, town or city, locality, addr:city,
    business city, address 1 - city, suburb, ort, stadt, ville, commune, ciudad, localidad, città, comune, plaats,
    woonplaats, cidade, localidade`),
  postalCode: list(`postcode, postal code, zip, zip code, zip/postal code, postal/zip code, zip/postcode, addr:postcode,
    business postal code, address 1 - postal code, eircode, plz, postleitzahl, code postal, cp, código postal, cap, cep`),
  hours: list(`opening hours, hours, open hours, working hours, business hours, opening times, trading hours,
    store hours, hours of operation, öffnungszeiten, horaires, horario, horarios, orari, orario, openingstijden`),
  latitude: list('latitude, lat, location.lat, breitengrad, latitud, latitudine'),
  longitude: list('longitude, lon, lng, long, location.lng, längengrad, longitud, longitudine'),
  geometry: list('geometry, geom, wkt, location'),
};

/** A code or a tick, where a name might have stood. */
export const NOT_A_NAME = /^(\W*\p{Lu}{0,3}[-\s]?\d+|yes|no|true|false|[xyn])$/iu;

/** Other words for a role in `--column`, folded. */
export const ROLE_ALIASES = new Map<string, ColumnRole>([
  ['website', 'url'],
  ['phones', 'phone'],
  ['housenumber', 'number'],
  ['city', 'locality'],
  ['town', 'locality'],
  ['postcode', 'postalCode'],
  ['zip', 'postalCode'],
]);

/** A link to a place on a map, which is no website of the business. */
export const MAP_LINK =
  /^(https?:\/\/)?((www\.)?(google\.[a-z.]+\/maps|goo\.gl\/maps|bing\.com\/maps|openstreetmap\.org\/(node|way|relation))\b|maps\.(google\.[a-z.]+|apple\.com|app\.goo\.gl)(\/|\?|$))/i;

export const SOCIAL_PROFILE =
  /^(https?:\/\/)?([\w-]+\.)?((facebook|fb|instagram|twitter|x|linkedin|tiktok|youtube|pinterest)\.com|(wa|fb|t)\.me|linktr\.ee)(\/|$)/i;
