import { entriesOf, setOf } from './word-list.js';

const pairs = (list: string): ReadonlyMap<string, string> =>
  new Map(
    entriesOf(list).flatMap((entry) => {
      const [term = '', ...names] = entry.split('=');
      return names.map((name): [string, string] => [name, term]);
    }),
  );

/** Each schema.org term, then the names that another vocabulary has for it. */
export const MICROFORMAT_ROOTS = pairs('card=vcard=h-card, postaladdress=adr=h-adr');

export const MICROFORMAT_PROPERTIES =
  pairs(`name=org=p-org=organization-name=p-name, telephone=tel=p-tel, email=email=u-email,
  address=adr=p-adr=h-adr, streetaddress=street-address=p-street-address, addresslocality=locality=p-locality,
  addressregion=region=p-region, postalcode=postal-code=p-postal-code, addresscountry=country-name=p-country-name,
  latitude=latitude=p-latitude, longitude=longitude=p-longitude`);

/** The last part of an Open Graph name, such as `business:contact_data:locality`, with `-` for `_`. */
export const OPEN_GRAPH_PROPERTIES =
  pairs(`streetaddress=street-address, addresslocality=locality, addressregion=region, postalcode=postal-code,
  addresscountry=country-name, telephone=phone-number, faxnumber=fax-number, email=email, latitude=latitude,
  longitude=longitude`);

/** Properties whose value is some other party. */
export const OTHER_ROLES =
  setOf(`author, creator, contributor, editor, sponsor, funder, memberof, member, brand, manufacturer, organizer,
  performer, affiliation, alumniof, parentorganization, branchof, areaserved, servicearea, containedinplace,
  containedin, recognizedby, issuedby, hospitalaffiliation, knowsabout, mentions, contentlocation,
  hiringorganization, customer, maintainer, sourceorganization, touristattraction`);

/** Properties whose value is the site's owner, or what the page is about. */
export const OWN_ROLES = setOf('publisher, provider, mainentity, about, seller, offeredby, worksfor, copyrightholder');

export const ORGANIZATIONS = setOf('organization, corporation, ngo, onlinestore, onlinebusiness, card');

/** Things that have an address or a phone without being a business. */
export const NOT_BUSINESSES =
  /event$|^(?:person|postaladdress|contactpoint|jobposting|product|offer|review|service|city|country|state|administrativearea|house|apartment|residence|singlefamilyresidence|accommodation|festival|course|web\w+|\w*page|\w*article|blogposting)$/;

/** Properties that lead from a business to its services and its ways to book. */
export const OFFERS = setOf(
  `hasoffercatalog, makesoffer, availableservice, itemlistelement, itemoffered, item,
  potentialaction`,
);

export const LINKED = /^(?:url|sameas|hasmap|menu|hasmenu|target|email|acceptsreservations|additionaltype)$/;

/** Long prose that no fact is read from. */
export const UNREAD = new Set(['articlebody', 'reviewbody', 'text']);

export const SERVICE_TYPE =
  /^(?:service|taxiservice|course|medical(?:procedure|therapy|test)|(?:therapeutic|surgical|diagnostic)procedure)$/;

export const LIST_PROPERTIES = ['hasoffercatalog', 'makesoffer', 'availableservice'];

export const BOOKING_ACTIONS = new Set(['reserveaction', 'scheduleaction']);
