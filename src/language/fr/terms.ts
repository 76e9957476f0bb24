import type { TermsVocabulary } from '../terms-vocabulary.js';

const SITE = '(sites?|plate ?formes?|services?|applications?|pages?|portail)';
const PEOPLE = '(utilisat(eur|rice)s?|membres?|clients?|personnes?|tiers|abonnés?|internautes?|autrui)';
const ALLOWED = '(autorisée?s?|permise?s?|tolérée?s?|admise?s?|le droit)';
const CONSENT = '(autorisation|accord|consentement|permission|licence)';
const AI =
  '(ia|intelligences? artificielles?|apprentissage (automatique|profond|machine)|modèles?|machine learning|llms?)';

export const fr: TermsVocabulary = {
  code: 'fr',
  commonWords: `de la le les et des du en un une est que qui dans pour par sur au aux ou ne pas ce cette ces vous nous
    votre vos son ses sont être tout toute avec sans il l d à se peut notre nos tous leur qu`,
  abbreviations: 'art cf ex etc av bd tél mme',
  clauses: {
    lookalikes: `(mais )?(sans s'y limiter|non limitativement|non exclusivement|pas (uniquement|seulement)|sans (toutefois )?(s'y |être )?limit*); non (exhausti*|limitati*|commercia*|exclusi*)
      ne (soit|sont|est) (pas )?(exhausti|limitati)*; ou non; (traitements?|décisions?|renouvellements?|prélèvements?|reconduction|messages?|e ?mails?|appels?) (\\S+ )?automati*
      robots? (de cuisine|ménagers?|pâtissiers?|aspirateurs?|tondeuses?|de piscine|culinaires?|cuiseurs?); pas un robot
      extractions? (dentaires?|d'air|de dents?); extra* ~ codes? sources?; (un|des|courts|les) extraits?; extrait k ?bis
      systèmes? (de traitement )?automatisés? de données
      (n'est|ne sont) pas interdite?s?; n'interdi* pas
      extraire(?<=(zones (restreintes|réservées)|comptes de messagerie) ~~ extraire)
      robots? d'appels?; (stockées|conservées) ou extraites`,
    scraping: `aspir(er|ation|ations|ée?s?|ant); moissonn(age|er); (fouilles?|exploration|forage|minage) (de textes? (et|ou) )?(de |des )?données
      fouilles? de textes?; grattage (de données|web|d'écran); scrapp?(er|ée?s?); crawl(er|ée?s?); extractions? (de|des) données; siphonn*
      (explorer|balayer) le web`,
    robots: `aspirateurs? (de sites?|web); araignées?; agents? (logiciels?|intelligents?); collecteurs? (de données|automatiques?); automates?
      logiciels? (d'aspiration|d'extraction|d'indexation); agents? (électroniques?|logiciels?)`,
    everyday: 'aspir(er|ation|ations|ée?s?|ant); araignées?; automates?; siphonn*',
    physical: `enfants?; bébés?; pelouses?; jardins?; cuisine; piscine; pluie; eau; batteries?; garantie; sols?; tapis; poussières?; dents?; dentaires?; véhicules?; chambres?; fumées?; bancaire; paiement
      codes? sources?; bassins?; nag(e|er|eurs?); insectes?; nuisibles?; caves?; désinsectis*; poêles?; murs?`,
    automation: `automatisée?s?; automatis(er|ation); scripts?; robotisée?s?
      (moyens?|procédés?|outils?|systèmes?|logiciels?|dispositifs?|programmes?|processus|méthodes?|requêtes?|collectes?|extractions?|accès|manière|façon|récupération|téléchargements?) (\\S+ ){0,3}automatiques?
      (collecter|extraire|récupérer|copier|télécharger|accéder|interroger|indexer) ~ automatiquement
      (logiciels?|agents?) autonomes?; accès (par|via) (un )?logiciel
      automatiquement(?<=(être|ni|ou) \\S+ automatiquement); par (une? |des )?machines?
      (lecture|copie|consultation|relevé|indexation|interrogation|capture|reprise)s? (\\S+ ){0,2}automatiques?
      mécanisée?s?; non humaine?s?`,
    software: `(par|avec|via|utiliser|utilisez|(aide|moyen) (de|d)) ((un|des|de|tout) )?(logiciels?|programmes?|scripts?); (voie|moyens?|procédés?) (logiciel*|informatiques?)
      programmes? informatiques?; (logiciels?|programmes?|outils?) (qui|pour) (collect|copi|récup|relev|relèv|aspir)*
      automatiques?`,
    means: 'par; avec; via; (aide|moyen|biais) (de|d); grâce à; utilisant',
    bulk: `systématiques?; (extraire|collecter|copier|télécharger|récupérer) ~ systématiquement; massi(f|fs|ve|ves|vement); en masse
      à grande échelle; en (grande quantité|bloc|nombre)
      par lots; méthodique*; en (gros|vrac|série); à large échelle`,
    compiling: `(constitu|cré|aliment|reconstitu|compil)(er|ation|tion|ant) ~ (bases? de données|annuaires?|répertoires?)`,
    wholeSite: `(intégralité|totalité|ensemble) (du|de (ce|notre|la)) (site|catalogue|base)
      tout (le|notre) (site|catalogue)
      (site|catalogue) (entier|complet); (grandes?|larges?) parties?; parties? importantes?`,
    gathering: 'collect(e|er|ez|ée?s?); récolt*; recueill*; agrég(er|ation)',
    extraction: 'extraire; extractions?; extrait(e|es); extrayant',
    directories: `annuaires?; répertoires?; agrégateurs?; comparateurs?; (sites?|plate ?formes?|portails?) (de |d )(comparaison|avis|référencement|réservation|livraison|annonces); guides? (en ligne|locaux|touristiques?); (plate ?formes?|bases? de données|portails?) tier(s|ces?)
      courtiers? (en|de) données`,
    registers: `autres (plate ?formes|sites); listes; registres; guides; portails; listings?; (bases?|banques?) de données; portail; guide; registre
      sites? (tiers|externes?)`,
    humansOnly: `(réservée?s?|uniquement|exclusivement) (aux|à des|à une?|par des) (\\S+ )?humaine?s?
      (accès|consultation|consultée?s?) ~ (que|uniquement|exclusivement) (manuel*|de (façon|manière) manuelle)`,
    borderline: `utiliser (le|ce|notre) site (web |internet )?à des fins commerciales`,
    ai: `ia; intelligences? artificielles?; apprentissage (automatique|profond|machine); modèles? de langage; réseaux? (de neurones|neuronaux)
      entraîn* ~ (modèles?|algorithmes?)`,
    training: `(fins|données) d'entraînement`,
    visiting: `accéder; accès; accédant; consult(er|ation); surveill*; index(er|ation|ée?s?); interrog*; parcourir; navig(uer|ation); explor(er|ation)
      visiter; lire; requêtes?; interagir; rechercher; lecture; lue?s?
      parcour*; balay*; scann*; scrut*; sond(er|ez); fouill*; consultée?s?; lis(ez|ent); suivi; suivre; veille
      consultent; visit(e|ent|ez); accède*; explorent`,
    taking: `copi(er|e|es|ée?s?); collect*; récupér*; extra(ire|ction|ctions|ite|ites); télécharg*; recueill*; obtenir; capt(er|ation|urer|ure)
      reprodu*; stock(er|age); récolt*; réutilis*; compiler; agrég*; prélever
      dupliqu*; pomp(er|age); piller; repris(e|es)?; reprendre; rapatri*; archiver; enregistrer
      relev(er|é|és|ez); récolte; ramass*; tir(er|ez|ent); pren(dre|ez|nent); sauvegard*; recopi*; copi(ez|ent); moissonn*
      puis(er|ez); appropri*; saisie; glan*; écum*; ratiss*; rassembl*; obtention`,
    using: 'utilis(er|ation|ant|ez|e|ée?s?); usage; recour(s|ir); employer; emploi; lancer; déployer; procéder',
    launching: 'lanc(er|ez|ement); exécut(er|ez); tourner; déploy*; lâch*; envo(yer|yez)',
    listing: `ajout*; inscri*; référenc*; figur*; appara*; répertori*; list(er|ez|ée?s?); inclu(re|s|sion); intégr*; publi(er|ez|ée?s?|cation); insér*; recens*
      affich*; mention*; cit(er|ez|ée?s?); enregistr*; présen(ter|ce); mett(re|ez); import*; repri*; diffus*
      vers(er|ée?s?); fiches?`,
    site: `${SITE}; serveurs?`,
    content:
      'contenus?; données; informations?; éléments?; textes?; images?; annonces?; prix; tarifs; articles; photo*; avis',
    database: 'bases? de données; substantielles?; répétée?s?',
    facts: `menus?; horaires; (notre|la) carte(?! (bancaire|de crédit|cadeau)); catalogues?; disponibilités; nos (prix|tarifs|coordonnées|prestations); notre (adresse|boutique|agenda|planning); (calendrier|agenda|module) de réservations?
      notre (numéro|téléphone|offre|stock|grille); nos (fiches|offres|adresses)`,
    business: `notre (établissement|entreprise|société|commerce|cabinet|restaurant|hôtel|salon|boutique|nom|activité|enseigne); nos (informations|données); nous (ajouter|inscrire|référencer|inscrivez|ajoutez|référencez|ne (souhaitons|voulons)|refusons)`,
    our: 'notre; nos; mon; ma; mes',
    republishing:
      'reprodu*; représent*; modifi*; publi(cation|er); adapt*; diffus*; distribu*; tradu*; transmi*; exploit*',
    prohibitions: `interdi(t|te|ts|tes|re|sons|sez|sent|ction|ctions); prohib*; proscri*; défendu*; illicite; (s'oppos*|nous opposons|opposition à)
      (pas|ni|jamais|nullement|aucun cas) (\\S+ ){0,2}${ALLOWED}; aucune? ~~ ${ALLOWED}; n'(autoris|accept)*; ne (permettons|tolér*|confère*); (licence|conditions) ~ ne permet*
      (soumise?s?|subordonnée?s?|nécessite*|requiert|requièrent|exige*|doi(t|vent) faire l'objet) ~ (\\S+ )?${CONSENT}
      (qu'avec|qu'après|que sur|uniquement avec) ~ ${CONSENT}; (constitue*|considérée?s?) ~ (violation|contrefaçon|manquement|abus*|atteinte)
      (est|sont) (\\S+ )?exclue?s?; n'(inclut|comprend) (pas|aucun*); (passibles?|fera l'objet) de poursuites; droit d'opposition ~~ fouilles?
      (doi(t|vent)|devez|faut) (\\S+ )?(obtenir|demander|solliciter) ~ ${CONSENT}; (seront|sera) (bloquée?s?|poursuivie?s?); (viole|violent|enfreint|enfreignent) (les|ces|nos); tolérance zéro; entraîne* ~ (blocage|suspension|résiliation)
      refus(ons|e|ée?s?); ne (souhaitons|voulons|consentons); pas (les )?bienvenue?s?
      (tenez|gardez) ~ (loin|écart|éloign*); personne n; condition(né|née|nés) ~ ${CONSENT}
      (suppose*|implique*) ~ ${CONSENT}
      (lieu|exposer?|exposez) à des poursuites; (sera|seront) (sanctionn|poursuivi)*; ne pouvons ~ (admettre|accepter|tolérer|permettre)
      avant ~~ (nous (consulter|contacter|demander)|(consultez|contactez|demandez) nous)
      illégal(e|es|aux)?(?<=(est|sont) \\S+); ne (souhaite|veux|consens); m'oppose
      banni(e|s|es)?; inadmissibles?; inacceptables?; pénalités? contractuelles?; ne donne ~ droit
      contraires? (à ces|aux présentes|à nos); contrevien(t|nent)`,
    mustNot: `ne (\\S+ )?(pas|jamais); (ne|n) (\\S+ )?(peu(t|vent|x)|pou(vez|rra|rrez|rront)|doi(t|vent|s)|dev(ez|ra|rez|ront)); (abstenir|abstien*|abstenez)
      renonce*; en aucun cas; nul ne; à (ne|n); (ne|n) \\S+ (aucune?|ni)
      ne saurai(t|ent); (ne|n) (\\S+ )?\\S+ez (pas|jamais|aucune?|ni); évite(z|r); pas destinée?s? à`,
    negations: 'pas; aucune?; ni; jamais',
    permissions: `(est|sont) (\\S+ )?(autorisée?s?|permise?s?|bienvenue?s?); (pouvez|peuvent|peut); autorisons; bienvenu*`,
    conditions: `seul(e|s|es|ement)?; uniquement; exclusivement; (avec|après|sur) ~ ${CONSENT}; autorisation; permission; accord
      consentement; agrément; aval`,
    ownConduct: `nous (\\S+ ){0,2}(utilisons|collectons|recueillons|procédons|proposons|traitons|entraînons|pouvons(?<!ne pouvons)|mettons); (ne|n) (\\S+ ){0,8}responsables?
      (aucune|toute) responsabilité; ne (\\S+ )?garanti*; vos données (\\S+ )?(ne|sont)`,
    visitor: 'vous; tu; utilisat(eur|rice)s?; internautes?; visiteurs?; membres?; clients?',
    merchant: 'vendeurs?; marchands?; partenaires?; annonceurs?; fournisseurs?; commerçants?; affiliés?',
    personalData: `(données|informations?) (\\S+ )?(sur|concernant|relatives? (à|aux)|des?|d) (\\S+ ){0,3}${PEOPLE}
      (données|informations?) (à caractère )?(personnel*|nominatives?|privées?|de contact); adresses?( (e ?mails?|électroniques?))?; coordonnées; courriels?; mots? de passe
      vos (données|informations)`,
    source: `(leurs|ces|telles) (données|informations)
      (du|sur|depuis|via|de|dans|utiliser) ((le|la|ce|notre|nos|les|l) )?${SITE}`,
    otherUses: `comptes?; inscri*; messages?; envo(i|is|yer); publier; poster; command(e|es|er); achats?; acheter; billets?; réserv(er|ation|ations); vot(e|es|er)
      particip*; enchères?; clics?; manipul*; gonfler; vers; troie; malveillants?; prospection; publicit*; formulaires?; jeux?; non sollicité*; garantie
      dépos(er|e); dépôt; (mettre|mise) en ligne; insér(er|tion); insertion; diffuser; publication d; concours; notations?
      déposée?s?; rédigée?s?; générée?s?; passée?s?`,
    harm: `surcharg*; perturb*; entrav*; nui(re|t|sent); endommag*; satur*; ralenti*; excessi*; disproportionn*; déraisonnable*; plus de requêtes
      altér*; interfér*; (porter|portant|porte) atteinte; attaques?; compromett*
      spam*; non sollicité*
      qu'une? (\\S+ )?(humain|personne); (nombre|davantage|plus) de (\\S+ ){0,2}(requêtes|demandes)`,
    connectors: `qui; (de|d'une) (manière|façon|nature); susceptibles?; visant; destinée?s?; afin; pour; dans le but; ayant pour; pouvant; si`,
    causes: `(pour|afin d|afin de) (éviter|protéger|prévenir|préserver); car`,
    aiPurpose: `(pour|fins?|afin|vue|but|destinée?s?|servir) (\\S+ ){0,4}(entraîn|développ|aliment|amélior|apprentissage|form)* (\\S+ ){0,6}${AI}; (pour|fins?) (\\S+ ){0,2}${AI}`,
    aiAgents: `(robots?|bots?|crawlers?|agents?|systèmes?) (d'indexation )?(d )?(ia|intelligence artificielle)`,
    otherSites: `sites? (web |internet )?(tiers|de tiers|externes?); autres sites`,
    robotsTxt: `exclusion des robots`,
    obeying: `respect*; conform*; suiv*; autoris*; perme*; prévu*`,
    disobeying: `en violation; contraire*; ignor*; contourn*; (sans|pas|non) respect*; mépris; ne respect*`,
    exceptions: `sauf; exception; excepté*; hormis; à moins; ne s'applique pas; toutefois; cependant; à condition; sous réserve; dès lors`,
    searchEngines: 'moteurs? de recherche; google*',
    examples: 'notamment; y compris; en particulier; par exemple; tel(le)?s? que; incluant; entre autres',
    anyPurpose:
      'quelque (fin|but|finalité|motif); toute (autre )?fin; autres fins; quelle qu ~ finalité; fins commerciales',
    conjunctions: 'ou; et; ni; ,',
    anotherAct: `mais; en revanche; (ou|et|ni) (de |d |à )?(ne pas )?(entreprendre|prendre|imposer|introduire|contourner|violer|perturber|surcharger|entraver)
      (ou|et|ni) (de |d |à )?(ne pas )?(les |l )?utiliser (tout*|un|une|des|le|les|ces|pour); ainsi que
      car; parce; puisque`,
    statements:
      '(?<=(^|,) (\\S+ )?)(nous|vous); est; sont; peut; peuvent; sera; seront; doit; ont; utilise; se réserve',
    references: `cela; ceci; (un|une|de) tel(le)?s?; ces pratiques; cette pratique`,
    elaborations: `(cela|ceci|ce qui) (inclut|comprend|vise|concerne|couvre); il en (va|est) de même; sont (notamment |également )?visée?s
      cela vaut`,
    following: 'suivant(e|s|es)?; ci (dessous|après); (ce qui|comme) suit',
    placeholders: `bientôt disponibles?; à venir; en (cours de )?(construction|rédaction); prochainement`,
    programs: `logiciels?; outils?; machines?; ordinateurs?; applications; dispositifs?(?= (ou|et|,) )`,
    recorded:
      '(est|sont) ~ (collect|enregistr|stock|conserv)ée?s?; (est|sont) ~ recueillie?s?; enregistre(nt)?; recueille(nt)?',
    logging: `lors de (votre|la|chaque) (visite|navigation|consultation); (lorsque|quand) vous (visitez|consultez|naviguez)
      journaux de connexion; certaines (données|informations); (données|informations) techniques`,
    payments: 'paiements?; montant; acompte; solde; cotisation; abonnement',
    pronouns: 'ils?; ceux ci',
    purposes: 'pour; afin de',
    hyperlinks: 'liens?',
    definite: 'le; du; ce',
    data: 'données; informations?',
    identifying: 'identifi*',
  },
  links: {
    use: `conditions? (générales? )?(de vente et )?(d )?d?(utilisation|usage); cgus?; cgvu; cguv; (modalités|termes|règles) (d )?d?utilisation; conditions (de|du) (service|site)`,
    general: 'conditions générales(?! de (vente|location|réservation)); (termes|modalités) (et|&) conditions',
    sale: 'cgv; conditions? (générales? |particulières )?de (ventes?|location|réservation)',
    notice: '(mentions?|informations?|infos|notices?|notes?) légales?; avis (juridique|légal)',
    bareTerms: 'modalités',
    bareNotice: 'mentions; juridique',
    filler: 'nos; les; et; de; la; lire; voir; consulter; du; politique; crédits; fr',
    privacy: 'confidentialité; données personnelles; vie privée; rgpd',
    articles: 'actualités?; actus?; produits?; lexique; glossaire; modèle; comment; pourquoi; rédiger; rédaction',
  },
};
