import { being, holding, startingWith } from '../../language/word-list.js';

/** How a button, a slogan, a question or a sentence begins. */
export const NOT_A_NAME_START =
  startingWith(`we, our, i, my, you, your, it(?! (?:support|services|consult*|security|repairs?)), its, this, that, these, they, there, here, what, why, how, who, when, where, which, if, do, does, is, are, can,
  and, or, but, with, for, to, at, by, in(?! (?:home|office|house)), from, because, please, welcome, thank*, ready, need, want, looking, let, lets, get, book(?! keeping), call(?! out), contact(?! lens*), email(?! marketing), visit(?! [a-z]*$),
  read, learn, view, see, find, explore, discover, browse, click, tap, request, schedule, reserve, enquire, ask, join, follow(?! up), share, meet, shop(?! ?(?:fit*|fronts?)), buy, order, download, send, start, try, choose,
  select, enjoy, experience, feel, save, sign (?:in|up|out), log (?:in|out), back to, go, skip to, show, includes?, including, plus, note, prices?, all(?: [a-z]+)? (?:prices|services|treatments|rights), priced, more, about, benefits?, step \\d+,
  trusted, fully, years, over \\d+, \\d+ years, no, not, only, per, each, total$, subtotal, copyright, dr, mr, mrs, ms, serving, proudly, affordable, friendly, reliable, experienced, award, licensed, satisfaction,
  wir, unsere?, ich, meine?, sie, ihre?, du, deine?, was, wie, warum, und, oder, mit, fur, bei, jetzt, hier, mehr, weiter, weiterlesen, zum, zur, zuruck, bitte, alle, inkl, inklusive, termin, willkommen, herzlich,
  nous, notre, nos, je, vous, votre, vos, pourquoi, comment, et, ou, avec, pour, en savoir, lire, voir, decouvr*, prendre, prenez, reserve[rz], contactez, demande[rz], bienvenue, besoin,
  nuestr[oa]s?, somos, tu, tus, su, sus, que, como, por, para, con, y, ver, leer, saber, mas, descubre, pide, pedir, reservar?, solicitar?, llama*, contacta*, incluye, bienvenid*,
  noi, (?:il |la |i |le )?nostr[oaie], (?:il |la )?tu[oa], perche, cosa, scopri, leggi, prenota, richiedi, contatta*, chiama*, vai, benvenut*,
  wij, ons, onze, ik, jouw, uw, waarom, wat, hoe, met, voor, lees, meer, bekijk, maak, boek, bel, neem, afspraak, inclusief, incl, welkom,
  noss[oa]s?, (?:o |a )?(?:seu|sua), saiba, ler, mais, marcar, marque, agende, agendar, bem vind*`);

/** Words that make a line a sentence or an advertisement. */
export const NOT_A_NAME_PART =
  holding(`we, our, us, you, your, is, are, will(?! (?:writing|drafting|disputes?)), can, has, have, was, must, may, should, available, required, guarantee*, discount*, deposit, refundable, gift*, vouchers?, near,
  cancell?ation*, no shows?, shipping, read more, learn more, coming soon, lorem, ipsum, save, \\d off, faqs?, years (?:of|experience|in), (?:inc|incl|plus|ex|excl) vat,
  wir, sie, ihre?[nmr]?, uns, unsere?[nmr]?, ist, sind, wird, werden, *gutschein*, rabatt, mwst, nous, vous, votre, vos, notre, est, sont, cadeaux?,
  nuestr[oa]s?, es, descuento, regalo, iva, nostr[oaie], sono, sconto, wij, jouw, uw, onze, zijn, wordt, korting, cadeaubon*, btw, noss[oa]s?, desconto,
  (?:mon|tues|wednes|thurs|fri|satur|sun)days?, montag, freitag, samstag, sonntag, lundi, vendredi, samedi, dimanche, lunes, viernes, sabado, domingo, lunedi, venerdi, sabato,
  maandag, vrijdag, zaterdag, zondag`);

/** Whole lines that label a page's furniture. */
export const FURNITURE =
  being(`[a-z]+ (?:prices|pricing|fees), home, menu, close, next, previous, prev, back, top, search, details?, info, overview, description, name, type, item, time, duration, cost, price, free, new, other, others, extras?, add ons?,
  (?:most )?popular, best value, featured, recommended, all, general, optional, from, before, after, address, phone, tel, fax, e mail, facebook, instagram, twitter, youtube, tiktok, linkedin, whatsapp, google,
  quality, trust, integrity, value, safety, comfort, results, location, testimonials, appointments?, bookings?, (?:special )?offers, specials, promotions, sitemap, treatment, quantity, taxes, toggle navigation,
  (?:mon|tue|wed|thu|fri|sat|sun), women, men, ladies, gents, gentlemen, kids, children,
  start, startseite, preis, dauer, leistung, behandlung, ubersicht, sonstiges, qualitat, damen, herren, kinder, adresse, telefon, accueil, prix, tarif, duree, prestation, femmes?, hommes?, enfants?, sur devis, divers, autres,
  inicio, precio, duracion, servicio, calidad, prezzo, durata, servizio, qualita, donna, uomo, prijs, duur, behandeling, overig*, kwaliteit, dames, heren, kinderen, preco, duracao, servico`);

/** Dishes, drinks, rooms and goods: a list of these is no list of services. */
export const GOODS =
  holding(`pizzas?, pasta, spaghetti, lasagn*, risotto, burgers?, sandwich*, salads?, soups?, steaks?, chicken, beef, pork, lamb, shrimp, prawns?, salmon, fries, chips, cheese*, bacon, eggs?, rice,
  tacos?, curry, sushi, wings, cakes?, desserts?, coffee, espresso, latte, cappuccino, wines?, beers?, cocktails?, breakfast, brunch, lunch, dinner, sauce, toast, bread, tapas, take ?(?:away|out), food, drinks, live music, karaoke,
  *salat, *suppe, *schnitzel, *kuchen, kaffee, *wein, bier, pommes, fruhstuck, poulet, boeuf, fromages?, salades?, frites, vins?, crepes?, galettes?, dejeuner, pollo, queso, jamon, ensaladas?, cerveza, vino, arroz, desayuno,
  insalata, formagg*, pomodoro, mozzarella, birra, colazione, kip, kaas, soep, friet, koffie, wijn, ontbijt, frango, bacalhau, queijo, vinho,
  (?:single|double|twin|family|triple|deluxe) rooms?, suites?, per night, *zimmer, chambres?, habitacion*, camera (?:doppia|singola|matrimoniale), wi ?fi, parking,
  \\d+ ?(?:ml|cl|oz|g|kg), t shirts?, hoodies?, mugs?`);

/** Words beside a price that are no part of a name. */
export const FROM_WORDS =
  "from|starting (?:at|from)|starts? (?:at|from)|ab|[àa] partir d[e’']|dès|desde|a partire da|da|vanaf|v\\.a\\.?";
export const UPWARD_WORDS = '\\+|(?:&|and) up|upwards?|et plus';

/** What is left of a line that only states a price or a duration. */
export const PRICE_DEBRIS =
  /^(?:(?:prices?|cost|fee|only|just|now|each|per|a|an|for|and|up|to|or|from|approx|about|duration|time|session|person|hour|lesson|visit|class|month|pp|ea|hr|h|appointment|book|online|inc|incl|plus|vat|gst|tax|preis|dauer|ca|pro|je|stunde|nur|mwst|prix|tarif|duree|env|la|seance|ttc|par|precio|duracion|por|sesion|iva|prezzo|durata|prijs|duur|uur|preco|duracao|sessao|\d+)(?: |$))*$/;

/** One of a service's price levels: who does it, for whom, or for what length of hair or size of dog. */
export const TIER =
  being(`(?:(?:junior|senior|master|graduate|creative|artistic|style|salon|art|head|lead|top|executive|advanced|principal|associate|apprentice|new) ){0,2}(?:stylists?|barbers?|directors?|designers?|colou?rists?|therapists?|technicians?),
  junior, senior, master, graduate, apprentice, level \\d, director of [a-z]+,
  (?:extra |x |very |mi )?(?:short|medium|mid|long|small|large|giant)(?: length| hair| dogs?| breeds?| cars?)?, women, men, ladies, gents, kids, children,
  (?:kurz|mittel|mittellang|lang)(?:es? haare?|haar)?, damen, herren, kinder, (?:cheveux )?(?:courts?|mi longs?|longs?), femmes?, hommes?, enfants?,
  (?:pelo |cabello |cabelo )?(?:corto|medio|largo|curto|comprido), (?:capelli )?(?:corti|medi|lunghi), donna, uomo, (?:kort|halflang|lang)(?: haar)?, dames, heren, kinderen`);

/** The text before a price in a sentence: it ends in a preposition, or starts in lower case and runs on. */
export const PRICE_IN_PROSE =
  / (?:for|of|at|only|just|to|a|over|under|than|extra|für|von|de|por|di|van|voor) ?$|^[a-z]+(?: \S+){3}/;

/** Around an amount that is taken off or added on, and so is no price. */
export const BEFORE_ADJUSTMENT = /(?:\+|\b(?:save|add|extra|spare[n]?|bespaar|ahorra|risparmia|poupe)) ?$/i;
export const AFTER_ADJUSTMENT =
  /^ ?(?:de |di )?(?:off|extra|more|discount|deposit|rabatt|aufpreis|r[eé]duction|remise|descuento|sconto|korting|toeslag|desconto)\b/i;

/** How the name of something that a salon sells over the counter ends. */
export const PRODUCT =
  /\b(?:oils?|cleansers?|candles?|creams?|serums?|lotions?|balms?|sprays?|pomades?|conditioners?|kits?|\d+ ?ml)$/;

/** How a boast begins: "Gentle treatment" has a trade's word, but is no sign of a list of services. */
export const BOAST =
  startingWith(`quality, high quality, top, best, great, excellent, exceptional, expert, personali[sz]ed, tailored, individual*, gentle, caring,
  compassionate, modern*, latest, state of the art, free, fast, quick, fair, honest, transparent, convenient, flexible, personliche, kompetente, kostenlose`);
