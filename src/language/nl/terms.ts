import type { TermsVocabulary } from '../terms-vocabulary.js';

const SITE = '(web ?sites?|sites?|platforms?|dienst(en)?|(web)?pagina( s|s)?|webwinkel|portaal)';
const PEOPLE = '(gebruikers?|leden|klanten|personen|derden|anderen|bezoekers|adverteerders)';
const ALLOWED = '(toegestaan|toegelaten|geoorloofd|gerechtigd|bevoegd|gewenst|welkom)';
const CONSENT = '(toestemming|goedkeuring|licentie|instemming|akkoord)';
const AI = '(ai|kunstmatige intelligentie|artificiële intelligentie|machine learning|machinaal leren|taalmodel*|llms?)';

export const nl: TermsVocabulary = {
  code: 'nl',
  commonWords: `de van het een en in is op te dat of voor met niet zijn aan door deze die worden wordt je u uw bij om
    als tot ook geen kan wij we onze naar over dan heeft zal dit er uit zonder mag indien`,
  abbreviations: 'bijv bv art nr incl excl enz evt resp',
  clauses: {
    lookalikes: `(maar |doch )?niet (beperkt tot|uitsluitend|alleen|limitatief|commerci*); al dan niet
      (geautomatiseerde?|automatische?) (individuele )?(besluit*|verwerk*|incasso*|verleng*|e ?mails?|bericht*|gegevensbestand); geen robot(?! s)(?= (ben|bent))
      robot ?(maaier|stofzuiger)*; extra* ~ broncode
      niet verboden; verbieden ~ niet`,
    scraping: `(ge)?(scrap|crawl|spider)(en|et|ed|d|t); schrapen; geschraapt; (data|tekst) ?(mining|minen|extractie); tekst (en|&) datamining
      uit ?(te |ge)?lezen; leeg ?(te )?trekken; harvesten`,
    robots: `zoekrobots?; webspinnen; spinnen; software ?agent(en|s)
      (extractie|scrape|scraping|uitlees) ?(tool|software|programma)*; (elektronische|digitale) agent(en|s)`,
    everyday: 'spinnen; schrapen; geschraapt; uit ?(te |ge)?lezen; leeg ?(te )?trekken',
    physical: `kind(eren)?; baby*; gazon*; gras; tuin*; keuken*; zwembad; regen; water; accu*; garantie; vloer*; pannen; tand*; kies; voertuig*; auto; kamers?; meter*; storing*
      broncode; *zwem*; *bad; insect*; ongedierte; kelder*; muren; bestrijd*`,
    automation: `geautomatiseerde?; automatiser(en|ing); scripts?
      automatische? (\\S+ ){0,3}(middel*|syste*|programma*|software|tools?|hulpmiddel*|proces*|methode*|wijze|manier|appara*|toegang|verzoeken)
      automatisch (\\S+ ){0,2}(verzamel*|kopiëren|downloaden|op te (halen|vragen)|ophalen|opvragen|doorzoeken)
      machina(al|le)(?! leren); automatisch(?= (\\S+ ){0,2}(worden|te \\S+en))
      automatische? (\\S+ )?(verzamel|overname|overnem|kopi|download|opvra|uitle|inle)*; gemechaniseerd*
      niet menselijk*`,
    software: `(met|door|via|middels|behulp van) (een )?(software|programma( s|tuur)?|scripts?); softwarematig*
      (met|door) (een )?computerprogramma*; (programma s|software|tools) (die|dat|om) (onze|gegevens); automatische`,
    means: 'met; door; via; middels; (behulp|middel) van',
    bulk: `systematische?; stelselmatige?; op grote schaal; massaal; grootschalig*; substanti* (deel|delen|gedeelte)
      op grote schaal; in grote hoeveelheden
      in bulk; bulk*; massale; en masse; massa(download|kopi)*; structure(el|le)`,
    compiling: `(databank|database|bestand|gids) ~ (op te bouwen|aan te leggen|samen te stellen|te maken); (opbouwen|aanleggen|samenstellen) van ~ (databank|database|gids)`,
    wholeSite: `(hele|gehele|volledige|complete) ((web)?site|webshop|catalogus|assortiment|database|databank)
      (grote|aanzienlijke) delen; groot deel`,
    gathering: 'verzamel(en|d|ing)?; vergar*; vergaard',
    extraction: `extraheren; geëxtraheerd; extractie; onttrek*; onttrokken; (op te vragen|opvragen) (en|of) (of )?(te )?hergebruiken
      oogst(en|t); geoogst`,
    directories: `*gids(en)?; director(y|ies); (bedrijven|adressen)(register|bestand|lijst|overzicht)*; (vergelijkings?|verzamel|review|beoordelings|boekings|bezorg)(site|website|platform)*; aggregator*; (platform|databank|database)* van derden
      (data|adressen)handela*`,
    registers: `lijsten; registers?; overzicht(en|ssites?)?; portalen; databases; databanken
      database; databank; portaal; register; platform(s|en)
      (andere|externe) (web)?sites; (web)?sites van (derden|anderen)`,
    humansOnly: `(alleen|uitsluitend) (bedoeld |bestemd )?(voor|door) menselijke? (bezoekers|gebruikers|gebruik)
      (alleen|uitsluitend|enkel) handmatig ~ (geraadpleegd|raadplegen|bezocht|opgevraagd|benaderd)`,
    borderline: '(de|deze) website (te gebruiken )?voor commerciële doeleinden( te)? gebruiken',
    ai: 'ai; (kunstmatige|artificiële) intelligentie; machinaal leren; taalmodel*; neurale netwerken; trainen van ~ (modellen|algoritme*)',
    training: 'trainingsdoeleinden; trainingsdata',
    visiting: `toegang; benader*; bezoek(en|t); raadpleg*; monitor*; (ge)?index*; doorzoek*; zoeken; opvragen; op te vragen; opgevraagd; bevragen
      scannen; lezen; bekijken; volgen; *controle(s|ren); in de gaten; *monitoring; geraadpleegd; doorzocht; bezocht
      bevraging*; raadpleging`,
    taking: `(ge)?kopi*; verzamel*; vergar*; (ge)?download*; ophalen; op te (halen|slaan); opgehaald; extra(heren|ctie); onttrek*; verkrijg*; overnemen
      over te nemen; overgenomen; opslaan; verveelvoudig*; hergebruik*; oogsten
      binnenhalen; binnen te halen; leeg(te)?(ha(a)?l|trek)*; dupliceren; (ge)?archive*
      opvragen; op te vragen
      hal(en|t); haal*; (af|weg|op)(te |ge)?(hal|haal|trek)*; pluk*; trekken; (in|af)(te |ge)?lezen; overneem*
      afstruin*; afschuim*; (af|uit)(te |ge)?kamm*; inwinn*; vastleg*; overname`,
    using: 'gebruik(en|t|maken|making)?; inzet(ten)?; in te zetten; met behulp; middels; toepass*',
    launching: 'los; loslaten; draaien; in ?(te )?zetten; stu(ur|ren)',
    listing: `op ?(te |ge)?(nemen|nomen); opname; neem; toe ?(te |ge)?voeg*; voeg; vermeld*; (ge)?plaats*; (ge)?publice*; zet*; staan
      op te nemen; (ge)?ton(en|d); toon*; getoond; (ge)?noem*; aan(te |ge)?meld*; (ge)?registre*; verschijn*; invoer*; in te voeren
      profiel*`,
    site: SITE,
    content: `inhoud; gegevens; data; informatie; materia(al|len); teksten; afbeeldingen; prijzen; advertenties; databank*; database*
      foto*; logo*`,
    database: 'databank*; database*; substanti*; herhaald*',
    facts: `menu(kaart)?; prijslijst*; openingstijd*; assortiment; catalogus; beschikbaarheid; onze (prijzen|tarieven|agenda|contactgegevens|bedrijfsgegevens); ons (adres|aanbod); (boekings|reserverings)(kalender|agenda|systeem)
      *prijzen(?<=onze \\S+)`,
    business: `(ons|onze) (bedrijf*|zaak|praktijk|restaurant|hotel|salon|winkel|naam|gegevens|onderneming); ons niet; (wij|we) willen
      (wij|we) (wensen|hoeven)`,
    our: 'onze; ons; mijn',
    republishing: 'verveelvoudig*; openbaar; verspreid*; reproduc*; wijzig*; public*; bewerk*; distribu*; verkop*',
    prohibitions: `verboden; niet de bedoeling; verbied*; verbod; ongeoorloofd; (niet|nimmer|nooit|evenmin) (\\S+ ){0,3}${ALLOWED}; geen ~~ ${ALLOWED}; (staan|staat) ~~ (niet|geen) ~ (\\S+ ){0,9}toe
      ${CONSENT} (\\S+ ){0,4}(vereist|nodig); (vereist|vereisen) ~ ${CONSENT}; (alleen|uitsluitend|slechts|enkel) (\\S+ ){0,2}(met|na) ~ ${CONSENT}
      geen (recht|toestemming); (geldt|beschouwd|aangemerkt) als ~ (misbruik|inbreuk|schending); onder misbruik; (behoud*|voorbehoud*) ~~ (data ?mining|15o)
      data ?mining ~~ voorbehouden; (is|zijn) (\\S+ )?uitgesloten
      ${CONSENT} (\\S+ ){0,2}(vragen|hebben)(?= $); (wordt|worden) (\\S+ )?geblokkeerd; in strijd met (deze|onze); (staan|dulden|willen) (wij|we) (niet|geen)
      uit den boze; onrechtmatig; (willen|wensen) ~~ (niet|geen); maken bezwaar; niet (welkom|gewenst); ongewenst(?= $)
      houd* ~ (weg|buiten); niemand; geen recht; weigeren; verzetten ons
      (moet|moeten|dient|vraag) ~ ~ ${CONSENT}; bezwaar tegen; af te zien; zie ~~ af; achterwege
      (juridisch|gerechtelijk) (op|vervolgd); (juridische|gerechtelijke) stappen tegen; niet vrijgegeven; overleg ~ voordat
      (niet|geen) ~ (toelaten|toestaan|accepteren|dulden); ziet ~ af van; ik (wil|wens) ~ (niet|geen); maak bezwaar
      contractuele boete; schendt; (is|vormt) een (schending|inbreuk|overtreding); niet op prijs`,
    mustNot: `(mag|mogen|moet|moeten|zal|zult|zul|zullen|dient|dienen) ~~ (niet|geen|nooit|nimmer|noch); niets ~~ mag; niet ~ (mag|mogen|zal|zult); niet te; onthoud*
      (akkoord|stemt|verbindt|verplicht|verklaart|belooft) ~~ (niet|geen); in geen geval; niemand mag
      (?<=^ )(gebruik|neem|voeg|zet|plaats|kopieer|verzamel|haal|laat|gelieve) ~~ (niet|geen); vermijd*
      geen ~ (mag|mogen)`,
    negations: 'geen; niet; noch; nooit',
    permissions: `(is|zijn) (\\S+ )?(toegestaan|welkom); mag; mogen; welkom`,
    conditions: `alleen; uitsluitend; slechts; enkel; (met|na) ~ ${CONSENT}; toestemming; goedkeuring
      instemming; akkoord`,
    ownConduct: `(wij|we) (\\S+ ){0,2}(gebruiken|maken(?! ~ bezwaar)|verzamelen|verwerken|bieden|trainen|kunnen(?! ~ (niet|geen))); (gebruiken|maken|verzamelen|verwerken) (wij|we)(?! ~ bezwaar)
      niet (\\S+ )?(aansprakelijk|verantwoordelijk); geen (aansprakelijkheid|garantie); (uw|je|jouw) gegevens worden`,
    visitor: 'u; je; jij; gebruikers?; bezoekers?; klant(en)?; lid; leden',
    merchant: 'verkopers?; handelaa?r*; partners?; leveranciers?; adverteerders?',
    personalData: `(gegevens|informatie) (van|over) (\\S+ ){0,2}${PEOPLE}; (persoons|contact|gebruikers|klant|inlog)gegevens; persoonlijke (gegevens|informatie)
      (e ?)?mail ?adressen; adressen; telefoonnummers; wachtwoorden
      (uw|je|jouw) gegevens`,
    source: `(hun|dergelijke) gegevens
      (van|op|via|uit|vanaf) ((de|het|deze|dit|onze|ons) )?${SITE}`,
    otherUses: `accounts?; registr*; aanmeld*; berichten; verzend*; verstur*; plaats(en|ing); bestel*; kopen; aankop*; tickets?; bied(en|ingen); boek(en|ing|ingen)
      reserver*; stemmen; deelna*; klik*; manipul*; wormen; trojan*; reclame; ongevraagde?; formulier*; spel*; garantie
      uploaden; invoeren; aanmaken; aan te maken; prijsvra*; winacties?; recensies; reviews; beoordelingen`,
    harm: `overbelast*; belast*; verstor*; verstoo*; hinder*; (be)?schad*; onevenredig*; buitensporig*; onredelijk*; meer verzoeken; vertra*; aantast*; belemmer*; aanval*
      spam*; ongevraagde?
      dan een (mens|persoon); aantal verzoeken; meer (aanvragen|berichten)`,
    connectors: 'die; dat; welke; waardoor; waarmee; zodanig*; op een (manier|wijze); om; indien; als; voor zover',
    causes: `om ~ te (voorkomen|beschermen); omdat; want; aangezien`,
    aiPurpose: `(voor|om|behoeve|doel) (\\S+ ){0,4}(train|ontwikkel|verbeter)* (\\S+ ){0,5}${AI}; (voor|om) (\\S+ ){0,3}${AI}`,
    aiAgents: 'ai (crawlers?|bots?|scrapers?|agent*|syste*|model*)',
    otherSites: '(web)?sites van derden; (andere|externe) (web)?sites',
    robotsTxt: '',
    obeying: `respecte*; volg*; houd*; nale*; conform; toestaat; overeenkomstig`,
    disobeying: `in strijd; neger*; negeer*; omzeil*; zonder; niet aan; niet ~ (respecte|volg|nale)*`,
    exceptions: 'behalve; behoudens; tenzij; uitzondering; uitgezonderd; geldt niet; echter; mits; zolang',
    searchEngines: 'zoekmachine*; google*',
    examples: 'inclusief; waaronder; zoals; met name; bijvoorbeeld; inbegrip; onder (meer|andere); ook',
    anyPurpose: 'welk doel dan ook; (enig|elk|ieder) (ander )?doel; (andere|commerciële) doeleinden',
    conjunctions: 'of; en; noch; dan wel; ,',
    anotherAct: `maar; echter; alsmede; evenals; (of|en|noch) (andere |enige )?(handelingen|acties?|activiteiten); (?<= te \\S+ (, )?)(of|en) (de|het|deze|onze)
      omdat; aangezien; want`,
    statements: 'wij; we; is; zijn; wordt; worden; kan; kunnen; heeft; hebben; zal; mag',
    references: `dit is; dat is; dergelijke?; zulke?`,
    elaborations: `(dit|dat) (omvat|geldt|betreft); (hieronder|daaronder) (valt|vallen|wordt); hetzelfde geldt`,
    following: 'volgende; hieronder; als volgt; onderstaande',
    placeholders: `binnenkort; in (aanbouw|opbouw|voorbereiding); volg(t|en) (spoedig|nog)`,
    programs: `tools?; machines?; *programma*; *software; hulpmiddel*; *tools?; apps`,
    recorded:
      '(wordt|worden) ~~ (opgeslagen|verzameld|vastgelegd|geregistreerd|bewaard|gelogd); verzamelt; registreert; slaat',
    logging:
      '(bij|tijdens) (een|uw|je|het|elk) bezoek*; (wanneer|als) (u|je) ~ bezoekt; logbestand*; (bepaalde|technische) (gegevens|informatie)',
    payments: 'betaling(en)?; bedrag; contributie; borg; abonnement*',
    pronouns: 'ze; zij; deze',
    purposes: 'te; voor',
    hyperlinks: '(hyper)?links?',
    definite: 'de; deze; het',
    data: 'gegevens; informatie; data',
    identifying: 'identific*; herleid*',
  },
  links: {
    use: 'gebruik(s|ers) ?(voorwaarden|overeenkomst); (website|service) ?voorwaarden; voorwaarden (voor|van) gebruik',
    general: 'algemene ?voorwaarden',
    sale: '(verkoops?|leverings|boekings|huur|betalings|reis|annulerings)voorwaarden',
    notice: '(juridische|wettelijke) (informatie|kennisgeving|vermeldingen|mededeling*); colofon; proclaimer',
    bareTerms: 'voorwaarden',
    bareNotice: 'juridisch',
    filler: 'onze; de; en; lees; bekijk; algemene; beleid; nl',
    privacy: 'privacy*; cookie*',
    articles: 'nieuws; producten; artikel*; begrippen*; voorbeeld; opstellen; hoe; waarom',
  },
};
