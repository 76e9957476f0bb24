// What users call things, in English, German, French, Spanish, Italian, Dutch and Portuguese.
// Case, accents, spaces and punctuation do not count. Where a file has two of a column's names, the earlier one here wins.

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

export const ID_NAMES = list(`id, identifier, record id, row id, business id, listing id, ref, reference, kennung,
  identifiant, identificador, identificativo`);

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
