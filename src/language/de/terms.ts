import type { TermsVocabulary } from '../terms-vocabulary.js';

const SITE = '(web ?seiten?|web ?sites?|internet ?seiten?|seiten?|plattform|portals?|dienst(es?)?|angebots?|homepage)';
const PEOPLE = '((be)?nutzer*|mitglied*|kunden|personen|dritte*|teilnehmer*|user*)';
const ALLOWED = '(gestattet|erlaubt|zulässig|berechtigt|befugt|erwünscht|geduldet|genehmigt|gewünscht)';
const CONSENT = '(zustimmung|genehmigung|einwilligung|erlaubnis|lizenz|vereinbarung|einverständnis*)';
const AI = '(ki|ai|künstliche* intelligenz|maschinelle* lernen*|sprachmodell*|machine learning|llms?)';

export const de: TermsVocabulary = {
  code: 'de',
  commonWords: `der die und in den von zu das mit sich des auf für ist im dem nicht ein eine als auch es an werden aus
    oder sie wir bei nach wird sind einer durch zur zum über diese dieser unsere unserer ihre keine kann uns so ohne`,
  abbreviations: 'bzw bspw ggf inkl insb insbes sog vgl abs nr ziff gem ca evtl zzgl str usw etc',
  clauses: {
    lookalikes: `nicht (nur|ausschließlich|abschließend|beschränkt|begrenzt); (aber|jedoch) nicht (darauf )?(beschränkt|begrenzt|nur|ausschließlich|abschließend)
      automati* (einzel)?(entscheid*|verarbeit*|datenverarbeit*|verlänger*|abbuch*|e ?mails?|bestätig*|antwort*|empfangs*|eingangs*)
      mit oder ohne hilfe automatisierter verfahren; automati* (\\S+ ){0,3}(erfasst|gelöscht|übermittelt|verarbeitet|verlängert)(?! werden)
      (erhebt|speichert|erfasst|sammelt) (und \\S+ )?(\\S+ )?automatisch; (cookies?|browser*) (\\S+ ){0,14}(ausgelesen|auslesen|auszulesen)
      fehlerspeicher ~ aus(ge|zu)?lesen; auslesen des fehlerspeicher*; extra* ~ (quellcode*|zähne*|zahn*)
      nicht (verboten|untersagt); (verbieten|untersagen) ~ nicht`,
    scraping: `(zu |ge)?(scrap|crawl|spider)(en|t|n); (scraping|crawling|mining)(tools?|software|programm*|technik*|methoden)
      aus(zu|ge)?lesen; auslesens; auslesung; ausliest; ab(zu|ge)?(greifen|griffen|saugen|schöpfen); daten ?(extraktion*|gewinnung|schürf*)
      text (und|&) data ?mining*
      (web|screen|daten|data)?(scraping|crawling)s`,
    robots: `(such|web|software)?roboter(n|s)?; (web)?(crawlern|spidern|scrapern); software ?agenten; suchprogramm*; ausleseprogramm*
      (extraktions|auslese) ?(tool|software|programm|werkzeug)*
      (elektronische|digitale)n? agenten; software ?agenten`,
    everyday:
      'roboter(n|s)?; aus(zu|ge)?lesen; auslesens; auslesung; ausliest; ab(zu|ge)?(greifen|griffen|saugen|schöpfen)',
    physical: `kind(er|ern)?; babys?; rasen*; garten*; küche*; akku*; garantie; boden; böden; zahn*; zähne*; fahrzeug*; fehlerspeicher*; steuergerät*; zähler*; karte; chip*; pool; regen; wasser*
      quellcode*; schwimm*; becken; insekt*; schädling*; keller*; pfanne*; wände?; spinnen*`,
    automation: `automatisiert*; maschinell*(?! lernen*); programmatisch*; s(k|c)ript(s|e|en)?; automatismen; selbsttätig*; automatisierung*
      automatische* (\\S+ ){0,3}(mittel*|verfahren|system*|programm*|software|tools?|werkzeug*|vorrichtung*|prozess*|methode*|abfrage*|abruf*|zugriff*|computerprogramm*|gerät*|weise|wege?|erfassung|datensammlung|sammeln|download*|kopieren)
      automatisch (\\S+ ){0,2}(ab(zu|ge)(rufen|frag*)|abrufen|abfragen|zuzugreifen|zu (sammeln|erfassen|kopieren|durchsuchen)|herunter*)
      automatisch(?= (\\S+ ){0,3}(ge|zu )?(sammel|kopier|erfass|übern|speicher|ausw|abger)\\S+ (werden|$)); automaten(?= ~ (zugr|abr|ausl))
      automatische* (\\S+ )?(übernahme|auswert|lesen|einlesen|erheb|speicher|sammlung|vervielf)*; nicht ?menschlich*`,
    software: `(mit|mittels|durch|per|mithilfe|hilfe) ((von|einer|eines|einem) )?(\\S+e(n|r) )?(software|programm(e|en|s)?|s(k|c)ript*|technische* (hilfs)?mittel*); (software|computer|programm|s(k|c)ript|rechner)(gestützt|gesteuert|basiert)*
      computerprogramm*; (programme?n?|tools?) , (die|das|welche) ~ (unsere*|inhalte|daten)
      automatisch(e|en|er|es|em)?(?= ~ ~ (\\S+ )?(ab|auf|aus|durch|ein|über|herunter|kopier|samm|gesamm|les|gelesen|zugr)\\S+ )
      automatische(n|r|s|m)?`,
    means: 'mit; mittels; durch; per; mithilfe; hilfe',
    bulk: `systematisch*; massenhaft*; massen(download|abruf|abfrag)*; in großem (umfang|stil); wesentliche* teil* ~ datenbank*
      in großen mengen; massenweise; flächendeckend*
      en (bloc|masse); im großen stil; in großer (zahl|menge); großflächig*; planmäßig*; massen(kopi|export|extrakt)*`,
    compiling: `(aufbau|erstell|anleg)* ~ (datenbank*|verzeichnis*|datensammlung*|branchenverzeichnis*)
      (datenbank*|verzeichnis*) ~ (aufzubauen|zu erstellen|anzulegen|aufbauen|erstellen|zu übernehmen); in (\\S+ ){0,2}(branchen|firmen|adress|online ?)?verzeichnis(sen?)?`,
    wholeSite: `(gesamt|ganz|komplett|vollständig)e(n|r|s)? (web ?s*|internet(seite|auftritt)*|seite|homepage|(online ?)?shops?|katalog*|sortiment*|daten(bank|best)*)
      (große|größere|wesentliche|erhebliche)(n|r)? teil(e|en)?`,
    gathering: '(ge|ein|einzu|einge|daten)?samm(eln|elt|lung|le); zusammen(zu|ge)?trag*; erfass(en|ung)',
    extraction: 'extrahier*; extraktion*; entnahme; (daten|inhalte) ~ zu entnehmen',
    directories: `*verzeichnis(se|sen|ses)?(?<!(inhalts|preis|leistungs|quellen|verfahrens)verzeichnis); branchenb(uch|üch)*; (branchen|vergleichs|bewertungs|buchungs|liefer|firmen|such|dritt)(portal|plattform|seite|eintr|datenbank)*; aggregator*; (fremde|andere|externe)* (portal|datenbank)*; (portal|plattform|datenbank)* dritter
      adress(händler|verlag|broker)*; datenhändler*
      *such(dienst|portal)*; (vermittlungs|empfehlungs)(portal|plattform)*`,
    registers: `(in|auf|oder|und) (\\S+ )?(listen|registern?|portalen?|datenbank(en)?|katalogen?|führern?)
      *portal(e|en)?; *plattformen; *führern?;  *registern?
      (andere|fremde|externe)* (web|internet)?(seiten|sites); (web|internet)?seiten dritter; *datenbanken`,
    humansOnly: `(nur|ausschließlich) (für|durch|von) (menschliche* (nutzer|besucher)*|menschen (genutzt|aufgerufen|abgerufen)); (nur|ausschließlich) manuell (\\S+ )?(abgerufen|aufgerufen|abrufen|abgefragt)
      (abfragen?|abrufe?|zugriffe?) ~ (nur|ausschließlich) (manuell|von hand|händisch)`,
    borderline: `(gewerbliche|kommerzielle) nutzung (der|dieser|unserer) (web ?seite|web ?site)`,
    ai: `ki; ai; künstliche* intelligenz; maschinelle* lernen*; sprachmodell*; neuronale* netz*; trainingsdaten*; modelltraining`,
    training: 'trainingszweck*',
    visiting: `zugriff*; zu(zu|ge)?greifen; zugegriffen; zugang; ab(zu|ge)?ruf*; ab(zu|ge)?frag*; auf(zu|ge)?ruf(en|e)?; durchsuch*; überwach*
      indexier*; indizier*; scannen; besuch(en|t); beobacht*; lesen; anfragen
      *abfrag*; *abruf*; verfolg*; *überwachung; *beobachtung; abgleich*; (über)?prüf(en|ung)(?<=automati\\S+ \\S+)`,
    taking: `kopier*; (ge)?samm(el|l)*; erfass*; erheb*; erhoben; herunter*; download*; extrah*; extraktion*; entn(ahme|ehmen|ommen); (ge)?speicher*
      vervielfältig*; übern(ahme|ehmen|ommen); aufn(ahme|ehmen); gewinn(en|ung); daten(samml|erheb|erfass|abruf|abfrag)*; beschaff(en|ung); aus(zu|ge)?wert*
      ab(zu|ge)?gras*; ab(zu|ge)?(greif|griff|saug|zieh|fisch)*; greife?; spiegel(n|ung); archivier*
      hol(en|t); zieh(en|t); ab(zu|ge)?hol*; ab(zu|ge)?schreib*; (ein|mit)(zu|ge)?lesen; sicher(n|ung); durchforst*; durchkämm*; lad(en|et|e)(?<!(unser|unseren|im) laden)
      ein(zu|ge)?samm*; abschöpf*; zusammen(zu|ge)?trag*; aneign*; auf(zu|ge)?zeichn*`,
    using: 'verwend*; (be|ge)?nutz(en|t|ung); einsatz*; ein(zu|ge)?setz*; anwend(en|ung); gebrauch; mittels; mithilfe',
    launching: 'loslassen; los; ansetzen; laufen; schick*; senden',
    listing: `auf(zu|ge)?(nehmen|nommen); aufnahme; nehmen; ein(zu|ge)?trag*; tragen; eintr(ag|äge)*; (ge|auf|aufge|aufzu)?list(en|et|ung); (auf)?(ge)?führ*; erschein*; veröffentlich*
      übern(ahme|ehmen|ommen); ein(zu|ge)?(pfleg|speis|stell|bind)*; (ge)?nenn*; genannt; darstell*; anzeigen; anleg*; registrier*
      profile?`,
    site: `${SITE}; plattformen; diensten?; services?; angebote*; internet(auftritt|angebot|präsenz)*; online ?(angebot|shop|dienst)*; webangebot*
      *seiten?; *shops?`,
    content: `inhalt(e|en|s|es)?; daten; informationen; datenbank*; datenbest*; texte*; bilder*; preise*; material*; inserate*; anzeigen; beiträge*; werke; einträge*
      foto*; bild(es|material)?; logo*`,
    database: 'datenbank*; datenbest*; (un)?wesentliche* teil*; wiederholt*',
    facts: `speise ?karte*; (getränke|wein|menü)karte*; preisliste*; öffnungszeit*; sprechzeit*; sortiment*; verfügbarkeit*; (buchungs|termin|belegungs)(kalender|plan|system)*; unsere* (preise*|angebote*|termine*|adresse|anschrift|telefonnummer*|(firmen|unternehmens|betriebs|praxis)(daten|angaben))
      *zeiten(?<=unsere \\S+); unsere* (kontakt|adress)(daten|angaben|informationen); (zimmer|übernachtungs)preise*
      freie* termine*`,
    business: `unser* (betrieb|unternehmen|firma|praxis|geschäft|restaurant|hotel|salon|laden|lokal|gasthof|gaststätte|café|pension|werkstatt|apotheke|haus|name|daten|angaben|kontaktdaten|firmendaten|studio|kanzlei)*; uns (\\S+ ){0,2}in; wir (möchten|wollen|wünschen)`,
    our: 'unser*; mein(e|er|en|em|es)?',
    republishing:
      'vervielfältig*; verbreit*; bearbeit*; veröffentlich*; wiedergabe; übersetz*; verwertung; weitergabe; veränder*',
    prohibitions: `untersag*; verbot(en|ene|ener|e)?; verbiete*; unzulässig*; unerwünscht; zu unterlassen; unterlässt; widerspr(echen|icht|ochen)
      (nicht|weder|keinesfalls|nie) (\\S+ ){0,3}${ALLOWED}; kein* ~~ ${ALLOWED}; (gestatten|erlauben|dulden|gestattet|erlaubt) ~~ (nicht|kein*)
      (bedarf|bedürfen|erfordert|erfordern|benötig*) ~~ ${CONSENT}; nur (mit|nach) ~ (\\S+ )?${CONSENT}; (zustimmungs|genehmigungs)pflichtig
      (behält|behalten) ~~ (mining*|44 ?b); (mining*|44 ?b) ~~ (vor|vorbehalten); nutzungsvorbehalt*; (ist|sind|wird) (\\S+ )?ausgeschlossen
      (gilt|gelten|stellt|stellen) ~~ (missbrauch|missbräuchlich*|verstoß); missbräuchliche nutzung; verstößt gegen; kein recht
      (umfasst|beinhaltet) ~ (nicht|kein*|weder); (führt|führen) ~ (sperrung|ausschluss); unerlaubte (nutzung*|handlungen|aktivitäten)
      (erlauben|gestatten|dulden|wollen|möchten) wir (nicht|kein*); (sperren|blockieren) wir; wir (sperren|blockieren); werden (\\S+ )?(gesperrt|blockiert); (verletzt|verletzen|verstoßen gegen) (diese|unsere); brauch* ~ ${CONSENT}; tabu
      (ist|sind) (\\S+ )?(rechtswidrig|unerlaubt)
      (möchten|wollen|wünschen) ~~ (nicht|kein*); nicht einverstanden; lehnen ~~ ab; sehen sie ~~ ab; abzusehen
      brauch* ~ (okay|ok|einverständnis); halte* ~ fern; (kein*|nicht) ~ (recht|in ordnung); niemand*; verweiger*; verbitten
      verwahren uns; setz* ~ ${CONSENT} voraus; abstand (zu )?nehmen
      (rechtliche|juristische|gerichtliche)* (schritte|konsequenzen) ~ gegen; (rechtlich|strafrechtlich|gerichtlich) (verfolgt|geahndet)
      abgemahnt; nicht ~ freigegeben; fragen sie ~ (nach|vorher|zuerst|uns); nur nach (\\S+ )?(rück|ab)sprache
      (möchte|will|wünsche) ~~ (nicht|kein*)(?<=ich ~~ \\S+); widerspreche; vertragsstrafe*`,
    mustNot: `(darf|darfst|dürfen|dürft|soll*) ~~ (nicht|kein*|weder|niemals); nicht ~ (darf|dürfen|darfst)
      (verpflichte*|stimm(en|t|st)|erklär*|versicher*|sicher(n|t)) ~~ (nicht|kein*|weder); (werden sie|sie werden|du wirst|nutzer wird) ~~ (nicht|kein*|weder)
      nicht zu; unterlassen; verzichte*; niemand darf; unter keinen umständen; keinesfalls
      bitte ~~ (nicht|kein*); vermeiden; kein* ~ (darf|dürfen)`,
    negations: 'kein*; nicht; weder; niemals',
    permissions: `(ist|sind) (\\S+ )?(gestattet|erlaubt|zulässig|willkommen); dürfen; darf; wir (erlauben|gestatten); willkommen`,
    conditions: `nur; ausschließlich; lediglich; (mit|nach) ~ ${CONSENT}; erlaubnis; genehmigung; zustimmung; einverständnis
      ${CONSENT}`,
    ownConduct: `wir (\\S+ ){0,2}(verwenden|nutzen|setzen|erheben|erfassen|sammeln|speichern|verarbeiten|bieten|trainieren|prüfen)
      (verwenden|nutzen|setzen|erheben|erfassen|sammeln|speichern|verarbeiten) wir; haft(en|et) ~ nicht; keine (haftung|gewähr*|verantwortung)
      (ihre|deine|diese) (\\S+ )?daten werden; recht , daten; sie haben das recht`,
    visitor: 'sie; du; ihnen; dir; (be)?nutzer*; besucher*; kunden?; mitglied*; user*',
    merchant: 'anbieter; händler*; vertragspartner*; verkäufer*; partner*; lieferant*; werbekunde*',
    personalData: `(daten|informationen) (\\S+ )?(über|von|anderer|der) (\\S+ ){0,2}${PEOPLE}; (daten|informationen) dritter
      (personenbezogene*|persönliche*|private*) (daten|informationen); (e ?)?mail ?adressen?; adressen; telefonnummern
      (kontakt|nutzer|mitglieder|kunden|zugangs|adress|profil)(daten|informationen); passw(ört|ort)*
      (ihre|deine)r? (daten|informationen)`,
    source: `(deren|solche*) (daten|informationen)
      (von|auf|aus|über|in|der|des) ((der|dieser|unserer|dem|diesem|unserem|den|die) )?${SITE}`,
    otherUses: `(nutzer|benutzer|kunden)?kont(o|os|en); accounts?; registrier*; anmeld*; anzumelden; nachrichten; vers(and|enden|endung); posten
      ein(zu)?stellen; hoch(zu)?laden; bestell*; kauf*; tickets?; gebote*; bieten; buchung*; reservierung*; teilnahme*; gewinnspiel*; abstimm*
      klicks?; manipul*; viren; würmer*; trojan*; schad(software|code|programm)*; werbung; werbe(zweck|mail|sendung)*; formular*; spiel*
      inserieren; einstell*; veröffentlich(en|ung); bewertungen (abzugeben|abgeben); eintr(agen|agung*); einzutragen
      (ticket|karten|waren|ein|an|ver)(kauf|käufe|erwerb|bestellung|buchung)*; erwerb(en)?; termin(buchung|reservierung)*
      bewertungen; rezension*`,
    harm: `überlast*; belast*; (ge)?stör*; beeinträchtig*; (be)?schädig*; schaden; übermäßig*; unzumutbar*; unverhältnismäßig*; mehr anfragen
      lahm*; gefährd*; verlangsam*; angriff*
      spam*; unerwünschte* werb*; werbezweck*
      als (ein|eine) (mensch*|person); anzahl (von|an) anfragen; mehr (\\S+ )?(anfragen|zugriffe|anforderung*)`,
    connectors: `(?<=, )(die|der|das|um); welche*; soweit; sofern; wenn; so ?dass; wodurch; in einer (art|weise)
      zu(?= werbezweck); zum (zwecke?|versand)`,
    causes: `um ~ zu (vermeiden|verhindern|schützen); zum schutz; zur vermeidung; weil; da`,
    aiPurpose: `(zum|für|zur|zu|zwecks|um) (\\S+ ){0,4}(train|entwick|anlern|verbesser)* (\\S+ ){0,5}${AI}; (für|zum|zu|um|zwecks) (\\S+ ){0,3}${AI}`,
    aiAgents: '(ki|ai) (crawler*|bots?|scraper*|agenten|system*|modell*)',
    otherSites:
      '(fremde*|andere*|externe*) (web ?seiten|web ?sites); (web ?seiten|web ?sites) dritter; (internetangebote|internetressourcen) des',
    robotsTxt: '',
    obeying: `beacht*; einhalt*; halten; hält; befolg*; respektier*; gemäß; rahmen; entsprechend; erlaubt; zulässt; gestattet`,
    disobeying: `entgegen; missacht*; nicht ~ (beacht|befolg|einhalt|respektier)*; ignorier*; umgeh*; verstoß*; nicht an`,
    exceptions: 'ausgenommen; ausnahme*; außer; es sei denn; gilt nicht; sofern; soweit; solange; jedoch',
    searchEngines: 'suchmaschine*; google*',
    examples: 'insbesondere; einschließlich; auch; z b; beispielsweise; etwa; inklusive; unter anderem',
    anyPurpose: '(gleich|egal) (zu|für) welche*; (jegliche*|jede*|andere*|sonstige*|kommerzielle*|gewerbliche*) zweck*',
    conjunctions: 'oder; und; sowie; noch; bzw',
    anotherAct: `aber; hingegen; (oder|und|sowie|noch) (sonstige |andere |jegliche )?(handlungen|maßnahmen|aktivitäten)
      (?<=(zu \\S+|zuzugreifen|auszulesen|abzurufen|einzusetzen) (, )?)(oder|und|sowie) (die|den|das|sie|unsere|diese)
      weil; da (dies|diese|sie)`,
    statements: 'wir; ist; sind; wird; werden; kann; können; hat; haben; muss; müssen; erfolgt; darf; dürfen',
    references: `solche*; dies; derartige*; das ist`,
    elaborations: `(dies|das|dieses verbot) (umfasst|beinhaltet|gilt|betrifft|schließt); (dazu|hierzu|darunter|hierunter) (zählt|zählen|gehört|gehören|fällt|fallen); (gleiches|dasselbe|das gleiche) gilt`,
    following: 'folgende*; nachfolgend*; nachstehend*',
    placeholders: `in kürze; demnächst; im aufbau; in (arbeit|bearbeitung|vorbereitung); folg(t|en) bald`,
    programs: `werkzeug*; tools?; maschine*; *programm(e|en|s)?; *software; rechner*; *tools?; apps`,
    recorded:
      '(wird|werden) ~~ (gespeichert|erhoben|erfasst|gesammelt|protokolliert|aufgezeichnet); speichert; erhebt; protokolliert',
    logging: `beim? (jedem |ihrem )?(aufruf|besuch)*; wenn sie ~ (besuchen|aufrufen); *logfiles?; log dateien; protokolldatei*
      (bestimmte|technische|einige) (daten|informationen)`,
    payments: 'zahlung*; betrag; *beitrag; *gebühr(en)?; anzahlung; kaution',
    pronouns: 'diese; er; es',
    purposes: 'zum; zur; zu',
    hyperlinks: '(hyper)?links?; verweise?',
    definite: 'die; der; diese(r)?; das',
    data: 'daten; informationen',
    identifying: 'identifizier*; rückschl(uss|üsse); zugeordnet',
  },
  links: {
    use: 'nutzungs ?(bedingung*|hinweise|bestimmungen|regeln|vereinbarung); benutzungs(bedingungen|ordnung); anb',
    general: 'agbs?; (allgemeine )?(geschäfts|vertrags) ?bedingungen',
    sale: '(verkaufs|buchungs|liefer|reise|miet|gastaufnahme|beherbergungs|zahlungs|teilnahme)bedingungen',
    notice:
      'impressum; rechtliche (hinweise|informationen); rechtlicher hinweis; rechtshinweise?; anbieterkennzeichnung; haftungsausschluss',
    bareTerms: 'bedingungen',
    bareNotice: 'rechtliches; offenlegung',
    filler: 'unsere; die; und; allgemeine; kontakt; lesen; hier; de; widerruf*',
    privacy: 'datenschutz*',
    articles: 'ratgeber; lexikon; glossar; produkte?; artikel; aktuelles; muster; vorlage; wie; warum; (?<=# )recht',
  },
};
