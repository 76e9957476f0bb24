// The words of store locators, in the notation of `word-list.ts`. All languages are read together, since a chain's data
// and paths are often in another language than its pages.

/** What a chain calls its premises, in the plural. */
export const PREMISES = `locations, branches, stores, shops, salons, clinics, practices, offices, restaurants, cafes, outlets,
  showrooms, studios, gyms, clubs, centres, centers, garages, pharmacies, bakeries, hotels, pubs, bars, depots, dealerships, surgeries,
  nurseries, boutiques, markets, warehouses, cinemas, spas, barbershops, standorte, filialen, \\w*märkte, \\w*maerkte, geschäfte,
  fachgeschäfte, läden, niederlassungen, praxen, apotheken, werkstätten, magasins, agences, adresses, cabinets, etablissements,
  boulangeries, bäckereien, opticas, piekarnie, drogerie, zaken, winkelzoeker, points de vente, salles, cliniques, instituts, tiendas, sucursales, ubicaciones, centros, locales, clinicas, restaurantes,
  oficinas, supermercados, establecimientos, talleres, farmacias, gimnasios, sedes, negozi, sedi, punti vendita, filiali, ristoranti, centri,
  farmacie, locali, palestre, winkels, vestigingen, locaties, filialen, lojas, unidades, sklepy, salony, lokalizacje, placówki, oddziały,
  restauracje, apteki, lokale, kluby, pobočky, prodejny, provozovny, predajne, prevádzky, butiker, butikker, afdelinger, avdelinger,
  varuhus, restauranger, myymälät, toimipiste*, toimipaik*, üzlete*, magazine, locații, καταστήματα, şubeler*, mağazalar*, tenpo,
  店舗, サロン一覧, ショップリスト, お店を探す`;

/** One of them. */
export const PREMISE = `location, branch, store, shop, salon, clinic, practice, office, restaurant, cafe, outlet, showroom, studio, gym,
  club, centre, center, garage, pharmacy, bakery, hotel, pub, depot, boutique, market, standort, filiale, \\w*markt, geschäft, apotheke,
  magasin, agence, salle, point de vente, tienda, sucursal, centro, restaurante, supermercado, negozio, sede, punto vendita, ristorante,
  winkel, vestiging, filiaal, locatie, loja, unidade, sklep*, placówk*, restauracj*, aptek*, prodejn*, pobočk*, butik*, myymälä`;

/** Before or after either, these make the name of a locator. */
export const FINDING = `find*, locat[eo]r?, search, near*, local, list, map, directory, all, such*, finde*, trouve*, localis*, recherche*,
  buscador, busca*, encuentra*, localiza*, trova*, cerca, zoek*, vind*, encontr*, znajdź, wyszukiwarka, najít, hitta, finn, etsi`;

/** The same as one word. */
export const FINDERS = `(?:store|shop|branch|location|restaurant|salon|studio|club|filial|markt|standort|winkel)\\w?(?:locator|finder|search|list|suche|zoeker)s?,
  locator`;

export const OUR = `our, unsere, nos, notre, nuestr[oa]s, nostr[ie], onze, noss[oa]s, nasze, naše, våra, vores, våre`;

/** How a label begins that may name premises in a word of the chain's own, and what shows that it names something else. */
export const FINDING_ONE = `find (?:an?|your|my), trouve[rz] (?:une?|votre|mon|ma), (?:encuentra|busca) (?:tu|una?), trova, (?:vind|zoek) (?:een|je|jouw|uw),
  encontre (?:uma?|a sua|o seu), znajdź, najít, hitta, \\w+ (?:finden|suchen)`;
export const OUR_OPENING = `${OUR}, (?:i|le) nostr[ie], (?:as|os) noss[oa]s`;
export const NO_PLACES = `story, history, team, people, staff, mission, values, vision, approach, ethos, philosophy, promise, process, work, services?,
  menus?, range, prices, clients, customers, projects, portfolio, gallery, food, treatments, size, gift, doctors?, dentists?, company,
  geschichte, leistung*, philosophie, werte, angebot*, preise, referenzen, histoire, équipes?, valeurs, engagements, prestations, tarifs,
  réalisations, métiers, servicios, valores, clientes, proyectos, equipos?, servizi, valori, clienti, diensten, verhaal, usługi, realizacje,
  serviços, tjänster`;

/** These lead to a chain's locator on some sites, and to one address or to stockists on others. */
export const WHEREABOUTS = `find us, where to find us, where we are, visit us, near you, near me, nous trouver, près de chez vous,
  donde estamos, encuentranos, dove siamo, dove trovarci, gdzie jesteśmy, gdzie nas znaleźć, in de buurt, your nearest, where we re, in ihrer nähe, in deiner nähe, vor ort, onde estamos, hitta hit`;

/** Other businesses' premises, and places where work is done. */
export const NOT_OURS = `stockists?, stocked, retailers?, resellers?, dealers?, distributors?, partners?, wholesale*, where to buy,
  independent (?:shops|stores|retailers), concessions?, third party, department stores?, multi ?(?:brand|marca|marque)s?, authori[sz]ed, venues?, service areas?, areas we, areas (?:served|covered),
  \\w*händler*, \\w*haendler*, bezugsquellen, wiederverkäufer, vertriebspartner, einzugsgebiet*, revendeurs?, distributeurs?,
  partenaires?, ou acheter, depositaires?, lieux de reception, zones? d intervention, distribuidor*, donde comprar, rivenditor*,
  dove (?:acquistare|comprare), verkooppunt*, wederverkoper*, revendedor*, onde comprar, dystrybutor*, gdzie kupić, partnerzy,
  återförsäljare, forhandler*, jälleenmyyj*, 取扱店, 取り扱い店, 販売代理店`;

/** Buildings that are hired or visited for work, and that a chain seldom names its branches for. */
export const VENUES = `halls?, barns?, manor, castle, abbey, priory, mansion, estate, lodge, orangery, loft, mill, pavilion, ballroom, rooms,
  vineyards?, winery, ranch, museum, gallery, theat(?:re|er), arena, stadium, racecourse, (?:golf|country) club, church, chapel, school, college,
  farmers market, schloss, \\w*halle, \\w*scheune, \\w*saal, gut, kloster, \\w*schule, wochenmarkt, château, domaine, manoir, abbaye, moulin,
  orangerie, école, marché, finca, hacienda, cortijo, castillo, palacio, masía, colegio, villa, castello, tenuta, palazzo, scuola, kasteel,
  landgoed, quinta, pałac, dwór, zamek, slott, herrgård`;

/** A page about a town gives their addresses, and a branch may stand near one. */
export const PUBLIC_BODIES = `(?:city|town|county|village) (?:hall|offices?|clerk), courthouse, council, police, fire (?:station|department), library,
  department, dept, permit (?:office|center), chamber of commerce, dmv, rathaus, \\w*(?:bau|bürger|ordnungs|landrats)amt, stadtverwaltung, stadtwerke, mairie,
  hôtel de ville, préfecture, ayuntamiento, comune di, gemeentehuis, stadhuis, prefeitura, câmara municipal, urząd, 市役所, 区役所`;
export const NEAR = `opposite, near, next to, behind, beside, across, by, gegenüber, neben, am, beim, face, près, côté, frente, junto, fronte,
  tegenover, naast, obok, 前, 隣, 近く`;

/** Words that say which part of a town a branch is in. */
export const TOWN_PARTS = `(?:north|south)?(?:east|west)?, central, city, downtown, midtown, uptown, upper, lower, old, new, the, nord, süd, ost, sud, est, ouest,
  gare, cc, c, centrum, galeria, shopping, plaza`;

/** Beside a branch's name, or as its status. */
export const GONE = `permanently closed, closed permanently, closed down, closed for good, now closed, has closed, dauerhaft geschlossen,
  endgültig geschlossen, fermee? définitivement, définitivement fermee?, fermeture définitive, cerrad[oa] (?:definitivamente|permanentemente),
  cierre definitivo, chius[oa] definitivamente, definitivamente chius[oa], (?:definitief|permanent|voorgoed) gesloten,
  (?:fechad|encerrad)[oa] (?:definitivamente|permanentemente), zamknięt[aey] na stałe, zlikwidowan*, trvale (?:uzavřen*|zavřen*),
  permanent (?:stängd|stängt|lukket|stengt), suljettu pysyvästi, 閉店しました, 閉店いたしました, 閉店致しました, 営業終了`;

export const PAUSED = `temporarily closed, closed temporarily, temp closed, temporary closure, closed for (?:refurbishment|renovations?|remodel*),
  (?:vorübergehend|wegen umbau) geschlossen, fermee? (?:temporairement|pour travaux), temporairement fermee?, fermeture temporaire,
  cerrad[oa] (?:temporalmente|por reformas?), temporaneamente chius[oa], chius[oa] temporaneamente, tijdelijk gesloten,
  temporariamente fechad[oa], (?:tym)?czasowo (?:zamknięt*|nieczynn*), tillfälligt stäng*, midlertidigt? (?:lukket|stengt), 休業中, 一時休業`;

export const UNOPENED = `(?:coming|opening|opens) soon, not yet open, pre ?opening, under construction, eröffnung in kürze, demnächst,
  (?:er)?öffnet bald, bald für sie da, in kürze, ouverture prochaine*, prochainement, bientôt, próxima apertura, próximamente,
  prossima apertura, prossimamente, binnenkort, opent binnenkort, em breve, brevemente, wkrótce, již brzy, připravujeme, öppnar snart,
  åbner snart, åpner snart, avataan pian, 近日オープン, オープン予定, 開店予定, open予定`;

/** An opening that is announced for some time: one of these, any of the small words, and a season, a month or a year. */
export const OPENING = `opening, opens, coming, launching, arriving, (?:neu)?eröffnung, eröffnet, ouverture, ouvre, apertura, abre, abrimos, apre,
  opent, inauguração, abertura, otwarcie, otevíráme, öppnar, åbner, åpner, avataan`;
export const BEFORE_TIME = `in, on, this, next, early, late, mid, the, of, for, im, am, ab, anfang, ende, mitte, en, le, au, a, l, prévue, début, fin, el, de,
  prevista, il, em, w, i, till, \\d\\d?(?:st|nd|rd|th|er)?, q[1-4]`;
export const SEASONS = `spring, summer, autumn, fall, winter, easter, frühjahr, frühling, sommer, herbst, printemps, été, automne, hiver, primavera,
  verano, otoño, invierno, estate, autunno, inverno, voorjaar, zomer, najaar, wiosną, latem, jesienią, våren, hösten`;

/** In a name these mean that it has shut. Anywhere else they may only be a day's hours. */
export const SHUT = `closed, geschlossen, fermee?, cerrad[oa], chius[oa], gesloten, fechad[oa], encerrad[oa], zamknięt*, nieczynn*, zavřeno,
  stängd, stängt, lukket, stengt, suljettu, 閉店`;

/** As a status. */
export const WITHDRAWN =
  'inactive, disabled, hidden, draft, deleted, archived, unpublished, private, planned, pending, future, upcoming';

/** The names of entries that are no shop. */
export const NO_BRANCH = `test(?! valley| track| cent)\\d?, testing, dummy, demo, do not use, lorem, placeholder, test(?:store|shop|filiale|markt), prueba,
  テスト, head office, headquarters, hq, corporate office, support (?:center|centre|office), distribution (?:center|centre),
  online (?:store|shop), onlineshop, webshop, zentrale, hauptverwaltung, siège social, oficinas centrales, sede legale, hoofdkantoor, centrala, oficina central,
  本社, オンライン`;

/** Parts of a site, and of its sitemap, that hold no branches. */
export const ELSEWHERE = `products?, produ[ck]t*, produits?, prodott*, collections?, categor*, kategori*, catalog*, sortiment, items?, p, tags?, brands?,
  blogs?, posts?, news, articles?, artikel, recipes?, rezepte?, recettes?, ratgeber, journal, actualites?, noticias, nieuws, press*, events?,
  jobs?, careers?, karriere, authors?, images?, videos?, help, faq, offers?, reviews?, account, privacy*, terms*, cookies?`;

/** Query keys and steps that number a list's pages, and the labels of links to the next. */
export const PAGING =
  'page, paged, pagina, pagenum*, pageno, pg, p, seite, strona, strana, sida, side, sivu, offset, start, skip, letter';
export const NEXT = `next*, more, load more, show more, weiter, nächste*, suivant*, siguiente, successiv*, avanti, volgende, próxim[oa], następna,
  dalej, další, nästa, næste, neste, 次へ, 次のページ`;
