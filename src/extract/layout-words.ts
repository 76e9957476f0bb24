import { wordPattern } from './letters.js';

/** Headings over other people's businesses. */
export const OTHERS_HEADING = wordPattern(`
  similar_(?:\\w+_)?(?:businesses|places|venues|salons|restaurants|listings|providers|shops|hotels) ^similar ^related_(?:businesses|listings|places)
  ^nearby (?:venues|businesses|places|salons|restaurants|shops|more|also|others?)_near(?:by)? you_(?:may|might)_also people_also also_viewed
  ^(?:other|more)_(?:\\w+_)?(?:businesses|venues|salons|barbers|restaurants|listings|providers|places) sponsored
  (?:local|nearby|area)_(?:attractions|restaurants|businesses|services) things_to_do places_to_(?:eat|stay|visit) where_to_(?:eat|stay)
  useful_(?:numbers|contacts|telephone) helplines? crisis_(?:lines?|support|resources) our_(?:partners|suppliers|stockists|friends) stockists we_(?:also_)?recommend
  ähnliche in_der_nähe weitere_(?:anbieter|salons|restaurants) unsere_partner kooperationspartner ausflugsziele wichtige_(?:ruf|telefon)nummern notrufnummern
  similaires à_proximité aux_alentours nos_partenaires numéros_(?:utiles|d.urgence) vergelijkbare in_de_buurt onze_partners
  similares teléfonos_de_interés simili nelle_vicinanze nei_dintorni numeri_utili semelhantes contactos_úteis`);

/** Who else a legal notice names: supervisors, hosts, insurers and the site's makers. These head a few lines. */
export const OTHER_PARTY = wordPattern(`
  \\w{0,20}aufsichts\\w* \\w{0,20}behörde \\S{0,12}(?:ärzte|handwerks|handels|apotheker|anwalts|berater|wirtschafts|architekten|notar|therapeuten)kammer zuständige_kammer kassen(?:zahn)?ärztliche\\w* bezirksregierung bezirkshauptmannschaft landratsamt gesundheitsamt
  \\w{0,20}schlichtungsstelle \\w{0,20}datenschutzbeauftragte\\w* landesbeauftragte\\w* \\w{0,20}haftpflicht\\w* bildnachweis\\w*
  hébergeur hébergement_(?:du_site|web) site_(?:est_)?hébergé hébergé_par médiateur cnil ovh\\w* ionos o2switch infomaniak hetzner strato_ag
  site_(?:is_)?hosted (?:web_?)?hosting(?=:|$) hoster ombudsman information_commissioner\\S* supervisory_authority complaints_service care_quality_commission general_(?:dental|medical|osteopathic|chiropractic|optical)_council
  autoriteit_persoonsgegevens geschillencommissie agencia_española garante_per centro_de_arbitragem
  google_(?:ireland|inc|llc) (?:facebook|meta_platforms)_(?:ireland|inc) wix\\.com_(?:inc|ltd) automattic`);

/** A credit to whoever made the site. */
export const CREDIT = wordPattern(`
  (?:web_?)?site_(?:\\w+_){0,3}by (?:designed|developed|built|created|powered|design|marketing|seo|photos?|photography)_by web_?design\\w* web_?master web_agency webagentur werbeagentur
  technische_umsetzung programmierung erstellt_(?:von|durch)
  (?:umsetzung|realisierung|r[eé]alisation|gestaltung|konzeption|conception|ontwerp|realisatie|design|diseño|desarrollo|desenvolvimento|credits)(?=_?:|$)
  réalisé_par création_(?:du_)?site créé_par agence_web gemaakt_door website_door
  diseño_web diseñado_por desarrollado_por realizzato_da realizzazione_sit[oi] desenvolvido_por`);

/** In a copyright line, a bare word that opens a phrase is a credit too: `© Larkspur · Design Pixelfen`. */
export const BARE_CREDIT =
  /(?:©|copyright).*[.·•|,/–-] *(?:design|web|website|site|theme|conception|cr[eé]ation|r[eé]alisation|gestaltung|umsetzung|ontwerp|realisatie|diseño|desarrollo|grafica|credits?|desenvolvimento)[ :]/i;

/** What makes an address on the same or the next line something other than the premises. */
export const OTHER_ADDRESS = wordPattern(`
  registered_(?:office|address|in) reg\\.?_office (?:mailing|postal|billing|correspondence|previous|old)_address mail_to formerly previously moved_from
  parking(?=_?(?::|$|at_|is_|available_at|-|–)) car_park(?=_?(?::|$|at_|on_|is_)) park_at sat_?nav
  postanschrift postadresse rechnungsadresse firmensitz parkhaus parkplätze parkmöglichkeit\\w* tiefgarage ehemals
  siège_social adresse_postale postadres correspondentieadres maatschappelijke_zetel parkeergarage parkeren
  domicilio_(?:social|fiscal) aparcamiento sede_legale(?!_e_operativa) parcheggio sede_social estacionamento`);

export const HEAD_OFFICE = wordPattern(
  'head_office headquarters hq corporate_office zentrale hauptsitz verwaltung hoofdkantoor sede_central oficinas_centrales',
);

export const ADDRESS_LABEL = wordPattern(`
  address location located find_us visit_us contact adresse anschrift kontakt standort anfahrt adres bezoekadres
  dirección ubicación estamos contacto indirizzo dove_siamo contatti morada endereço localização contactos`);

/** A contact page may be the legal notice too. */
export const NOTICE_TITLE = wordPattern('impressum imprint mentions_légales aviso_legal note_legali colofon');

/** A registered address at somebody else's premises. */
export const CARE_OF = wordPattern('c/o care_of accountants? no_callers');

/** In a page's path. */
export const NOTICE_PATH = /impress|imprint|mentions|legal|colofon|note-legali/i;
export const POLICY_PATH =
  /privacy|privacid|datenschutz|confidentialit|cookie|terms|conditions|condicion|voorwaarden|\bagb\b|\bcg[uv]\b|disclaimer|complaint/i;
export const CONTACT_PATH =
  /contact|kontakt|contatt|find-?us|visit|direction|anfahrt|dove-?siamo|donde|acces\b|hours|zeiten|horai?r|orari|openingst/i;
export const NEWS_PATH = /\/(?:blog|news|posts?|articles?|events?|aktuelles|actualites|nieuws|noticias|20\d\d)\/./i;
