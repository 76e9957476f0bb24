import { being, holding } from '../language/word-list.js';

/** In these lists a domain's name, such as `larkspur.example`, has become the word `domain`. */
export const PARKED = holding(`
  (?:domain|domain name|this website|this site) (?:domain )?(?:is |may be |might be |could be )?(?:now |currently )?(?:available )?for (?:sale|purchase),
  (?:buy|purchase|get|bid on|inquire about|acquire) this domain, domain (?:name |registration )?(?:domain )?(?:has |is )?expired,
  (?:domain|this (?:web )?page) (?:name )?(?:domain )?(?:is |has been )?(?:currently )?parked, parked (?:domain|free), domain parking,
  (?:th(?:is|e) domain|domain name) (?:domain )?(?:has (?:just |already )?been|was (?:just|recently)|is already) (?:registered|reserved),
  (?:this |hosting |your )(?:account|website|site|domain) (?:has been|is) (?:temporarily |currently )?(?:suspended|deactivated|disabled|archived),
  ^(?:account|website|site|domain) (?:suspended|expired|disabled)$, this (?:website|site|account) has expired,
  this (?:store|shop) is (?:currently )?unavailable, domain (?:is not|isn t) connected to a (?:web)?site, this site is not published,
  ^welcome to (?:nginx|openresty|centos), apache2? (?:ubuntu |debian |http server )?(?:default|test) page, ^it works$,
  ^iis(?: windows(?: server)?|\\d+)$, test page for the (?:apache|nginx|http), ^http server test page, ^caddy works,
  (?:web server s|domain|plesk|cpanel|hosting) default (?:web ?site )?page, ^default (?:web ?site )?page$, future home of something quite cool,
  there is no website (?:configured )?at this address, ^site not found, if you are the owner of this website please contact your hosting,
  upload your (?:web)?site (?:files )?(?:in)?to the public html,

  domain (?:domain )?(?:steht |ist )?(?:eventuell |moglicherweise )?zu[m]? verkauf(?:en)?, diese domain (?:kaufen|erwerben|kann*.{0,20} (?:kaufen|erwerben)),
  domain (?:domain )?(?:ist|wurde) (?:soeben |gerade |bereits |erfolgreich )?(?:geparkt|abgelaufen|gesperrt|registriert|reserviert|freigeschaltet),
  hier entsteht (?:in kurze |demnachst )?eine neue (?:internetprasenz|webprasenz), diese (?:webseite|website|prasenz) (?:ist|wurde) (?:derzeit |vorubergehend )?(?:gesperrt|deaktiviert),
  (?:ce domaine|nom de domaine|domain) (?:est )?(?:peut etre )?(?:a vendre|en vente), achete[rz] ce (?:nom de )?domaine,
  domaine (?:domain )?(?:a expire|est expire|est parque|a (?:bien )?ete (?:enregistre|reserve|cree)), (?:ce site|ce compte|cet hebergement) (?:web )?(?:est|a ete) suspendu, ^site suspendu,
  (?:dominio|domain) (?:domain )?(?:esta |puede estar |e |pode estar )?(?:en venta|a la venta|in vendita|a venda), (?:comprar?|compre|acquista) (?:este|questo) dominio,
  dominio (?:domain )?(?:ha |esta |e )?(?:caducado|expirado|aparcado|scaduto|parcheggiato|estacionado|expirou), dominio (?:e |ha sido |foi |gia )+regist(?:rato|rado|ado),
  (?:esta cuenta|este sitio|esta conta|este site|questo sito|questo account) (?:web )?(?:ha sido|esta|foi|e stato|e) (?:suspendid[oa]|suspens[oa]|sospeso),
  (?:domein|domeinnaam|domain) (?:domain )?(?:is |staat )?(?:mogelijk )?te koop, (?:domein|domeinnaam) (?:domain )?is (?:al |reeds )?(?:geregistreerd|gereserveerd|geparkeerd|verlopen),
  koop (?:dit domein|deze domeinnaam), (?:dit account|deze website) is (?:opgeschort|geblokkeerd)`);

/** A quick first test: part of any wording in `PARKED`, as a page may spell it. */
export const MAY_BE_PARKED =
  /dom[aeií][iíen]|\w\.[a-z]{2}|sit[eio]|seite|account|cuenta|conta\b|compte|bergement|pr[aä]senz|parked|unavailable|default|test page|nginx|openresty|centos|caddy|it works|\biis|future home|hosting/i;

export const DIRECTORY_INDEX = /^(?:index of \/|directory listing for \/|\S+ - \/$)/i;

export const NOT_FOUND = holding(`(?:error|fehler|erreur|errore|erro|fout) 404, 404 (?:error|not found|page|fehler),
  (?:page|business|venue|salon|restaurant|profile|calendar|property|listing|booking page) (?:was |is )?not found,
  (?:page|business|venue|profile|listing) (?:you.{0,30} )?(?:does not|doesn t|no longer) exists?,
  (?:page|business|venue|profile|listing) (?:you.{0,30} )?(?:could not|couldn t|cannot|can t) be found,
  (?:can t|cannot|couldn t|could not) (?:seem to )?find (?:the|that|this) (?:page|business|venue),
  seite (?:wurde |konnte )?(?:leider )?nicht gefunden, seite existiert (?:leider )?nicht,
  page (?:est )?(?:introuvable|non trouvee), page.{0,30} n existe (?:pas|plus),
  pagina (?:no encontrada|non trovata|nao encontrada|niet gevonden), pagina.{0,30} (?:no existe|non esiste|nao existe|bestaat niet)`);

/** Says "not found" only as a whole title or heading. */
export const BARE_NOT_FOUND = being('404, not found, nothing found, nicht gefunden, introuvable, niet gevonden');
