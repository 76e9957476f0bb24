/** The word lists that a language may have, in the notation of `word-list.ts`. English is always read beside it. */
interface Lists {
  // Pages and links
  /** "Contact lenses": an optician's link with these words leads to services, though it holds the word for "contact". */
  contactLenses: string;
  /** Labels and steps of links, by their topic. */
  contactLink: string;
  hoursLink: string;
  branchesLink: string;
  directionsLink: string;
  noticeLink: string;
  servicesLink: string;
  pricesLink: string;
  bookingLink: string;
  offerLink: string;
  aboutLink: string;
  infoLink: string;
  /** Sections whose pages are posts, products or archives. */
  postSection: string;
  /** Pages that a topic's word may name, but that hold no facts. */
  noFacts: string;
  /** In the label of a PDF: its hours or prices are not the usual ones. */
  occasion: string;
  /** Menu entries under which salons, spas and trades keep their services. */
  tradePage: string;
  /** Menu entries that are not worth even a last try. */
  notGuessed: string;
  /** The label of the one link on a page that only leads on to the site. */
  enter: string;
  /** What a link to a version in this language says. */
  ownName: string;
  /** In the path of a legal notice, a policy, a contact page and a section of news. */
  noticePath: string;
  policyPath: string;
  contactPath: string;
  newsPath: string;

  // Links that commit
  /** A step of a path, or a query's verb, that acts. */
  action: string;
  /** What may stand beside an action in one step, as in `cancel-my-booking`. Any other word makes it a page's name. */
  actionObject: string;
  /** How the label of a link that acts begins. */
  actingLabel: string;
  /** Wording that acts wherever it stands in a short label: German and Dutch put the verb last. */
  actingLabelPart: string;

  // Parked and missing pages
  /** In these lists a domain's name, such as `larkspur.example`, has become the word `domain`. */
  parked: string;
  /** What a page that is not there says. */
  notFound: string;
  /** Says "not found" only as a whole title or heading. */
  bareNotFound: string;

  // Whose a fact is
  /** Headings over other people's businesses. */
  othersHeading: string;
  /** Who else a legal notice names: supervisors, hosts, insurers and the site's makers. These head a few lines. */
  otherParty: string;
  /** A credit to whoever made the site. */
  credit: string;
  /** What makes an address on the same or the next line something other than the premises. */
  otherAddress: string;
  headOffice: string;
  addressLabel: string;
  /** A contact page may be the legal notice too. */
  noticeTitle: string;
  /** A registered address at somebody else's premises. */
  careOf: string;
  /** In a copyright line, a bare word that opens a credit: `© Larkspur · Design Pixelfen`. */
  bareCredit: string;

  // Names
  /** What pages, templates and tools are called. */
  noName: string;
  /** Legal forms, as they are written. */
  legalForms: string;
  /** Greetings before a name, as they are written. */
  greetings: string;
  /** What a title puts before the name. */
  titleOpeners: string;
  /** Words of a slogan or a search phrase. */
  slogan: string;
  /** What follows the name in a copyright line. */
  rights: string;
  /** Small words of a name. */
  joiningWords: string;
  /** Words for a kind of business. A name needs more than these. */
  kindsOfBusiness: string;

  // Phones
  /** Labels of a number to call, and of a fax. */
  voiceLabel: string;
  faxLabel: string;
  /** Labels of other long numbers. */
  numberLabel: string;
  /** Lines that are somebody else's, or are not for reaching the business by day. */
  sidelineLabel: string;
  /** Lines that serve every branch. */
  callCentreLabel: string;
  /** Mailboxes that belong to a job, and not to a person. */
  mailboxes: string;

  // Booking
  /** A label, or a step of a path, that invites a booking. */
  books: string;
  /** Wording that rules a link out, whatever else it says. */
  booksNot: string;
  /** A plain contact page, wherever a label says that it leads. */
  contactPage: string;
  /** Pages that tell of the business, to which a "book" button may lead for want of a booking page. */
  tellingPage: string;
  /** A quick first test: part of every wording in `books`. */
  bookStems: string;

  // Menus and orders
  /** The whole label of a link to a menu of food, and of one to order from it. */
  menuLink: string;
  orderLink: string;
  /** Each as its English `Name`, or as `Name=spelling|spelling`. */
  cuisines: string;
  /** Words for food or a place to eat, beside which a cuisine is meant. */
  besideCuisine: string;

  // Services
  /** What a business offers, or what it charges. */
  offerNouns: string;
  /** What may stand before those in a title, beside them, and after them. */
  offerLead: string;
  offerSecond: string;
  offerTail: string;
  /** Other ways to introduce what is offered. */
  offerPhrase: string;
  /** Titles of sections that hold something else. */
  otherSection: string;
  /** Pages on which nothing but a site's menus and footer names a service. */
  otherPage: string;
  /** What the last step of a path may be on a page that lists services but is not named for them. */
  offerStep: string;
  /** Titles that a restaurant, a hotel or a shop may also use, over dishes, rooms or goods. */
  looseTitle: string;
  /** Titles over what members pay. Only priced entries count there, since a lawyer lists memberships too. */
  feesTitle: string;
  /** Words for an offer that count only as a whole title. */
  offerWords: string;
  /** The title of a place to eat, drink or stay. */
  hospitality: string;
  and: string;
  /** Whole words that services' names are made of. */
  workWords: string;
  /** Stems, which may stand inside a compound. */
  workStems: string;
  /** How a button, a slogan, a question or a sentence begins. */
  notAServiceStart: string;
  /** Words that make a line a sentence or an advertisement. */
  notAServicePart: string;
  /** Whole lines that label a page's furniture. */
  furniture: string;
  /** Dishes, drinks, rooms and goods: a list of these is no list of services. */
  goods: string;
  /** One of a service's price levels: who does it, for whom, or for what length of hair or size of dog. */
  tier: string;
  /** How a boast begins: "Gentle treatment" has a trade's word, but is no sign of a list of services. */
  boast: string;

  // Prices
  /** Before and after the lowest of several prices, as they are written. */
  priceFrom: string;
  priceUpward: string;
  /** Before a price that no longer holds, and before the one that has replaced it, as they are written. */
  priceFormer: string;
  priceNow: string;
  /** As they are written: the "per" before any unit of a price, and what means that only before one of `priceUnits`. */
  beforeUnit: string;
  beforeKnownUnit: string;
  /** The units that have one name in every language, each as `name=spelling|spelling`. */
  priceUnits: string;
  /** Between two prices or durations, as it is written. */
  priceTo: string;
  /** Units of a duration, as they are written. */
  hourUnit: string;
  minuteUnit: string;
  /** What is left of a line that only states a price or a duration. */
  priceDebris: string;
  /** The word before a price in a sentence. */
  beforePriceInProse: string;
  /** Around an amount that is taken off or added on, and so is no price. */
  beforeAdjustment: string;
  afterAdjustment: string;
}

export type ListName = keyof Lists;

export interface Words extends Partial<Lists> {
  /** Where sites are written in the language. */
  countries: string;
  /** Other codes for it in a `lang` attribute. */
  otherTags?: string[];
  /** A language so close that its lists are read too, and need no repeating. */
  sharesWith?: string;
  /** Single words that are common on a business's pages and rare in other languages. They tell a page's language. */
  telling: string;
}
