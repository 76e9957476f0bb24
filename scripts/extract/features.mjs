// Every feature, what it means, and the weight that the fitting starts from and is drawn back to, in log-odds.
// `base` is a field's score before any feature. A field with no labels keeps these weights.

/** Where a candidate stands. */
const PLACE = {
  hidden: -1.2,
  inAside: -1.5, // in the body of a policy or an article, which may name anyone
};

export const FEATURES = {
  name: {
    base: -3,
    // Where the name is written: an answer has each place that any of its candidates has.
    businessMarkup: 3,
    otherMarkup: 1.8, // an organisation, a builder's data, or a business that the page is not about
    siteName: 2,
    titleStart: 2.2,
    titleEnd: 1.7,
    titleMiddle: 1.2,
    innerTitle: 0.8,
    severalTitles: 1.9,
    mainHeading: 1.2,
    headerHeading: 1.2, // the main heading stands in the header, as a logo does
    heading: 0.4,
    titleAndHeading: -0.5, // often one search phrase, written once
    logo: 1.5,
    likelyLogo: 0.8,
    copyright: 1.7,
    greeting: 1.3,
    aboveAddress: 0.9,
    author: 0.3,
    appName: 0.8,
    laterPiece: 0.4, // after the first piece of any text but a title
    inSentence: 0.8,
    commonPhrase: -1.5, // the page's sentences write it in lower case
    menuEntry: -1.5, // the menu has a page of that name
    // How it was cut from its text.
    uncut: 0.1,
    beforePlace: 0, // `Larkspur` of `Larkspur in Leeds`
    beforeComma: -0.3,
    beforeLink: -1, // `House` of `House of Hair`
    withAddition: -1, // `Larkspur in Leeds`
    sentencePiece: -1.2, // `Fresh` of `Fresh. Local. Ours.`
    // What it looks like.
    spellsHost: 1.8,
    likeHost: 1.2,
    likeAccount: 0.8, // an e-mail domain or a social profile spells it
    otherForm: 0.6, // a fuller or shorter form is written too
    webAddress: -4.5,
    lowerCase: -3,
    startsLower: -1.5, // `unserer Praxis`
    doubled: -6, // `Tansy Tansy`, where `Tansy` is written too
    onlyCommonWords: -3.2, // a trade or a place, and no word of its own
    onlyPlace: -1.5,
    townAndTrade: -1, // `Leeds Dental Clinic`
    tradeAndOwnWord: 0.5,
    slogan: -2.3,
    oneWord: 0,
    innerHeading: 0.3,
    bestAttested: 2, // no name is likely, and more kinds of place give this one than any other
    clearLead: 0.8, // no other name comes near
    rivalForm: -0.5, // a fuller or shorter form scores nearly as high
    long: -1,
    hasComma: -1,
    likeSentence: -1,
    rival: -1.2,
    tied: -0.6,
  },
  category: {
    base: -2,
    preciseType: 7.5,
    broadType: 2.3,
    anyBusinessType: 2.05,
    tradeInName: 4,
    tradeInTitle: 2.7,
    nameAndTitle: -2.4, // the title repeats the name
    tradeInDescription: 1.6,
    tradeInHeading: 1.3,
    tradeInText: 0.7,
    firstInName: 0.5,
    firstInTitle: 0.5,
    firstInText: 1.5, // the first trade that the body names, where the title names none
    tradeInHost: 1.2,
    onlyNamed: 0.6, // no other trade is named in such a place
    fewerWords: -1, // under a quarter of the mentions that another trade has
    hintInName: 2.2, // a word of the trade's work, such as `implants` or `pizza`
    hintInTitle: 1,
    someWords: 0.7, // two different words of the trade on the site
    manyWords: 0.9, // four
    mostWords: 1.2, // more mentions than any other trade has
    inServices: 1.2,
    provider: 2.3, // a booking service for this trade
    rival: -0.6,
    tied: -0.4,
  },
  phones: {
    base: 0.6,
    ...PLACE,
    hidden: -3,
    inAside: -1.9,
    inText: 0.8,
    inLink: 0.7,
    inMarkup: 0.1,
    declared: 0.6,
    severalPages: 0.5,
    repeated: 0.2,
    labelled: 1.2,
    alone: 0.2, // on a line of its own
    bareDigits: -1.1,
    inParagraph: -1,
    stockDigits: -1.2,
    abroad: -1,
    prominent: 0.5, // on the row's page, a contact page or every page
    further: -2.1, // after the main number
    furtherInside: -1.5, // and only in the body of an inner page
    unseen: -3, // only in markup or a link's target, while visitors read another number
    sideline: -6, // an emergency line or a named other party's, beside a number for the day
    likeFax: -3,
    amongMany: -2.5,
    // These only mark a candidate.
    fax: 0,
    otherParty: 0,
    outOfHours: 0,
    callCentre: 0,
  },
  address: {
    base: -1.2,
    ...PLACE,
    inText: 0.3,
    inMarkup: 0.3,
    severalMethods: 0.9,
    severalPages: 0.7,
    manyPages: 0.5,
    repeated: 0.2,
    fullForm: 2.4, // street, number, town and postcode as the country writes them
    partialForm: 1.7,
    looseForm: 1.4,
    bareForm: -0.05, // a street alone, or words that only have an address's shape
    labelled: 1,
    postcode: 0.6,
    houseNumber: 0.3,
    noTown: -1,
    townInTitle: 0.5,
    spellingsDiffer: -0.8, // in the town or the postcode
    notPremises: -4.2, // a car park, a postal or a former address
    inParagraph: -1.4,
    inNotice: -0.4,
    abroad: -2,
    rival: -1,
    tied: -0.3,
    office: 0,
  },
  hours: {
    base: -1.6,
    hidden: -1,
    inText: 1,
    severalMethods: 1.3,
    severalPages: 0.3,
    manyPages: 0.3,
    declared: 2.8, // in markup
    pluginDefault: -4.5,
    titled: 2.7,
    saysOpen: 0.5,
    saysOpenTersely: 0.9,
    oneDay: -0.9,
    threeDays: 1,
    mostDays: 2,
    wholeWeek: 0.3,
    onlyClosures: 0.9,
    seasonal: 0.5,
    undated: -6, // "in summer", with no dates
    besideUnread: -0.3, // a line with times could not be read
    shortBesideUnread: -4.2,
    brief: -2, // never open for two hours
    oneMeal: -2.4,
    alwaysOpen: -1, // also said of web shops, call-outs and cash machines
    alwaysInPassing: -3,
    inParagraph: -0.7,
    inPassing: -1.5, // in a paragraph that does not speak of being open
    counter: -1.1, // an office's or a reception's
    lesserThanUnread: -5, // the site has titled hours that could not be read
    pieced: -0.5, // put together from several statements
    rival: -1.2,
    tied: -8,
  },
  services: {
    base: -3,
    underOfferTitle: 2.2,
    underLikelyTitle: 1.3, // under "Prices", or on a services page
    mainList: 1.3,
    items: -0.45,
    lines: -0.55,
    cards: 0.6,
    someTradeWords: 1,
    halfTradeWords: 1.05,
    mostTradeWords: 1.45,
    priced: 3,
    amongPriced: 1.5, // titled like the entries of a price list, but with no price
    sideBySide: 0.3, // headings of like cards
    fewEntries: 0,
    onServicesPage: 0.2,
    inMenu: 4.2, // below "Services"
    inNavigation: 3.8,
    catalogue: 4.5,
    loneMarkup: 3.2,
    onDetailPage: -1.6, // on one service's page, lists are mostly its steps and merits
    besideBetter: -0.3,
    bestOnSite: 0.3,
    severalPages: 0,
    severalMethods: 0.5,
  },
  bookingLinks: {
    base: -1.5,
    knownProvider: 3.3,
    invites: 1.8,
    invitesOutside: 1.9,
    bookingPath: 2.4,
    bookingForm: 1.9,
    severalPages: 0.4,
  },
  geo: { base: 0.6, declared: 1.8, pin: 1.2, positionTag: 0.6, severalMethods: 0.5, rival: -0.4, tied: -4 },
  emails: { base: 1.5, inAside: -2, ownDomain: 1.5, severalPages: 0.5, severalMethods: 0.3 },
  details: { base: 0, declared: 2.5, invites: 2, knownProvider: 1.5, logo: 1.8, inTitle: 1.8, severalMethods: 0.5 },
  socials: { base: 1, declared: 1.5, inFrame: 1.5, severalPages: 0.4, rival: -0.5, tied: -1 },
  // No site is labelled for these two. scripts/extract/notices.mjs measures them. The first is for `closesOn` and moves too.
  operatingStatus: {
    base: 0.4, // the classifier finds it more likely than not
    probable: 1,
    certain: 1.6,
    terse: -1.2, // one word, with no date
    saysOpen: -1.2, // the next sentence says that the business is open
    mayBeToCome: -1.4, // in the future tense, with no date
    relative: -0.3, // counted from the day of reading
  },
  specialHours: {
    base: 0.8,
    probable: 0.8,
    certain: 1.2,
    saysOpen: -1.2,
    relative: -0.7,
    tabled: 2, // in markup or a bare row
  },
};
