// What a link to a business's own website says, in the notation of `word-list.ts`. A label is these three in order.

export const INVITATIONS = `visit, view, see, check out, go to, besuche?n?(?: sie)?, zur?, visitez, voir, visit[ae], ver,
  bezoek, bekijk, naar, odwiedź, besök`;

/** Words that say whose site it is. */
export const OWNERS = `our, my, official, unsere?r?, meine?r?, offiziellen?, notre, mon, nuestr[ao], mi, (?:il )?nostro,
  (?:il )?mio, (?:o )?nosso, meu, onze, mijn, officiële, nasz[aą], vår, vores`;

export const WEBSITES = `(?:the |main |full |new |official ){0,2}web ?site, home ?page, site, web, webseite, internetseite,
  site (?:web|internet|officiel|oficial), (?:sitio|página)(?: web)?(?: oficial)?, web oficial,
  sito(?: web| internet)?(?: ufficiale)?, stron[aę](?: www| internetow[aą])?, hemsida, hjemmeside, nettside`;
