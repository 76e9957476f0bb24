import type { TermsVocabulary } from '../terms-vocabulary.js';

const SITE = '(sit(o|i)( web| internet)?|piattaform(a|e)|portale|servizi(o)?|pagin(a|e)|applicazione)';
const PEOPLE = '(utent(e|i)|membri|client(e|i)|person(a|e)|terzi|iscritti)';
const ALLOWED = '(consentit(o|a|i|e)|permess(o|a|i|e)|autorizzat(o|a|i|e)|ammess(o|a|i|e)|tollerat(o|a|i|e))';
const CONSENT = '(autorizzazione|consenso|permesso|licenza)';
const AI = '(ia|intelligenz(a|e) artificial(e|i)|apprendimento automatico|modell(o|i)|machine learning|llms?)';

export const it: TermsVocabulary = {
  code: 'it',
  commonWords: `di e il la che in a per un del non è le i da con si al dei della o una delle sono nel alla dal come gli
    ai sul essere qualsiasi anche questo tali ad ed l dell all suo può senza nei degli lo altri`,
  abbreviations: 'art artt es ecc lgs sig tel cod civ',
  clauses: {
    lookalikes: `(ma |e )?non (\\S+ )?(esaustiv*|limitat*|esclusiv*|commercial*|solo); o (meno|no)
      (trattament*|decision*|decisional*|rinnovo|messaggi*|chiamat*) (\\S+ ){0,5}automat*; robot (da cucina|aspirapolvere|tagliaerba)
      non sono un robot; estrazion* (dental*|a sorte|dei premi|dei vincitori); estra* ~ codice sorgente
      non (è |sono )?vieta*
      estrarre(?<=(aree riservate|account di posta) ~~ estrarre)`,
    scraping: `raschia(re|mento|tura); estrazione (di|dei) (testo e (di )?)?dati; rastrella*; scrap(are|ato); crawlare`,
    robots: 'ragni; agenti (software|intelligenti); estrattori di dati; automi; agenti (elettronici|software)',
    everyday: 'ragni; raschia(re|mento|tura); rastrella*; automi',
    physical: `bambin*; neonat*; prato; giardin*; cucina; piscina; pioggia; acqua; batteri(a|e); garanzia; paviment*; padell*; dent(e|i|al*); veicol*; camer(a|e); premi; vincitor*
      codice sorgente; nuot*; vasca; insett*; disinfesta*; cantin*; paret*`,
    automation: `automatizzat(o|a|i|e); automatizzare; automazione; scripts?; robotizzat*
      (mezz(o|i)|sistem(a|i)|strument(o|i)|programm(a|i)|dispositiv(o|i)|process(o|i)|procedur(a|e)|metod(o|i)|meccanism(o|i)|software|modo|maniera|modalità|access(o|i)|raccolta|estrazione|tecniche) (\\S+ ){0,3}automatic(o|a|i|he)
      (raccogliere|estrarre|copiare|scaricare|accedere) ~ automaticamente
      (software|programmi|agenti) autonom(o|i); access(o|i) (via|tramite|mediante) software
      automaticamente(?<=(essere|né|o) \\S+ automaticamente)
      (lettur|copi|consultazion|scaricament|preliev|acquisizion|recuper|interrogazion|scansion|indicizzazion|download|richiest|monitoraggi)* (\\S+ ){0,2}automatic*
      meccanizzat*; non uman(o|a|i|e)`,
    software: `(con|mediante|tramite|via|attraverso|usare|utilizzare|utilizzando) ((un|alcun|qualsiasi) )?(software|programmi|scripts?)
      (programmi|strumenti) (informatici )?(che|per) (racco|copi|estra|scaric|prelev)*; automatic(o|a|i|he)`,
    means: 'con; da; mediante; tramite; attraverso; (mezzo|ausilio) di; usando; utilizzando',
    bulk: `sistematic(o|a|i|he|amente); massiv(o|a|i|e|amente); in (massa|blocco); su larga scala; in grandi quantità; in blocco
      di massa; massicc*; a tappeto; su vasta scala; indiscriminat*; metodic*`,
    compiling: `(crea|costitui|compila|costrui|alimenta|popola|realizza)(re|zione) ~ (banc(a|he) dati|database|elenc(o|hi)|directory)`,
    wholeSite: `(inter(o|a)|tutto il) (sito|catalogo|database|banca dati|listino)
      (gran|buona) parte; part(e|i) (sostanzial|rilevant|consistent)*`,
    gathering: 'raccogl*; raccolt(a|i|e); aggregare',
    extraction: 'estrarre; estrazion(e|i); estrapola*; reimpieg*; estratt(a|e); estrag*',
    directories: `director(y|ies); elenc(o|hi) (online|di (aziende|imprese|attività|terzi)|aziendal*|commercial*|telefonic*|pubblic*); elenchi; (alcun|nessun|qualsiasi) elenco; annuari*; aggregat(ore|ori|rice|rici); comparator(e|i); (sit|portal|piattaform)(o|i|e|a) di (comparazione|confronto|recensioni|prenotazione|annunci|consegna); (portali|piattaforme|banche dati) (di terzi|terz*)
      (broker|rivenditori) di dati`,
    registers: `altre piattaforme; elenco; liste; registri; guide; portali; banche dati; cataloghi
      banca dati; database; guida; portale; archivi; registro; repertori*
      altri siti; siti (web )?(di terz*|terzi|esterni|altrui)`,
    humansOnly: `(solo|esclusivamente|riservat(o|a)) (a|ad|agli|da|per) (\\S+ )?umani
      (accesso|consulta*|accedere) ~ (solo|soltanto|esclusivamente|unicamente) (in modo )?manual*`,
    borderline: '(utilizzare|usare) (il|questo) sito (web )?(per|a) (scopi|fini|finalità) commerciali',
    ai: 'ia; intelligenz(a|e) artificial(e|i); apprendimento automatico; modell(o|i) linguistic*; reti neurali; addestra* ~ (modell*|algoritm*|ai)',
    training: '(fini|dati|scopo) di addestramento',
    visiting: `acced(ere|a|ano|endo); access(o|i); consult(are|azione); monitor*; indicizz*; navig(are|azione); interrog*; scansion*; visitare; leggere; interagire
      lettura; legg(ere|ano); lett(i|e); percorr*; esplor*; scandagli*; perlustr*; sonda(re|no); consultat*; analizz*
      tracci*; sorvegli*; consult(a|ano|ino|ate); visit(a|ano|ino); navig(a|ano|hino)`,
    taking: `copi(are|a|e|ati|ato); racco(gliere|lta|lti|lga); estra(rre|zione|zioni|tti|pol*); scaric(are|amento|ati); download; ottenere; recuper*; acquisi*
      preleva*; prelievo; riprod*; memorizz*; riutilizz*; cattur*
      duplic*; archivia*; salvare; clonare; reperire; rastrell*
      prelev*; copi*; scaric*; raccol*; prend(ere|ano|ete); salv(are|ino|ate); estra*
      setacci*; attinge*; appropria*; carpi*; capta*; rileva*; ricava*`,
    using:
      'us(are|o|ando); utilizz(are|o|ando|erà|azione); impieg(are|o); mediante; tramite; avvalersi; ricorr*; effettuare',
    launching: 'lanci(are|ate); esegui(re|te); girare; sguinzagli*; invi(are|ate); mand(are|ate)',
    listing: `aggiun*; inser*; inclu(dere|si|sa|so|sione|dete); compar(ire|ia*); appar*; figur*; elenca*; pubblica(re|te|ti|zione); iscri*
      riport*; mostr*; cit(are|ate|at*); menzion*; registra*; rivers*; caric*; segnal*; presenza; mett*; cens(ire|it*)
      sched(a|e); profil(o|i)`,
    site: SITE,
    content: `contenut(o|i); dati; informazion(e|i); material(e|i); test(o|i); immagini; prezzi; annunci; database
      foto*; logo`,
    database: 'banc(a|he) (di )?dati; database; sostanzial(e|i); ripetut*',
    facts: `menù?; orari; listin(o|i); catalog(o|hi); disponibilità; nostr(o|a|i|e) (prezzi|tariffe|indirizzo|recapiti|contatti|negozio); calendario (delle )?prenotazioni
      nostr(o|a|i|e) (dati di contatto|offert(a|e)|schede)`,
    business: `nostr(o|a|i|e) (attività|azienda|locale|studio|ristorante|hotel|struttura|negozio|nome|dati|informazioni|impresa); (inserir|aggiunger|includer)ci; non (vogliamo|desideriamo)
      la (nostra )?(ditta|azienda|impresa)`,
    our: 'nostr*; mi(o|a|ei|e)',
    republishing:
      'riprod*; distribu*; modific*; pubblica*; diff(usione|ondere); trasm*; tradu*; comunica*; vend(ere|ita)',
    prohibitions: `vietat(o|a|i|e); vieta(no)?; vietiamo; diviet(o|i); proibi*; interdett*; preclus*; (non|né) (\\S+ ){0,3}${ALLOWED}; nessun* ~~ ${ALLOWED}
      non (consent|autorizz|permett)*; non (ha|hai|avrà) (il |alcun )?diritto; (richied*|necessit*|subordinat*|soggett(o|a|i|e)) ~ (\\S+ )?${CONSENT}
      (solo|soltanto|esclusivamente) (\\S+ ){0,2}(con|previ(o|a)|dietro) ~ ${CONSENT}; (costitui*|considerat*) ~ (violazione|abuso|illecito|inadempimento)
      non (include|comprende); si oppone; riserva* ~~ (mining|estrazione di testo)
      (dev*|occorre|necessario) (ottenere|richiedere|chiedere) ~ ${CONSENT}; (è|sono|resta|restano) (\\S+ )?esclus(o|a|i|e); viola(no)? (quest|l|i|nostr)*; (sarà|saranno|verranno) bloccat*; tolleranza zero; serve ~ ${CONSENT}
      (è|sono) illecit(o|a|i|e)
      non (vogliamo|desideriamo|acconsentiamo|accettiamo); ci opponiamo; non (è|sono) (gradit|benvenut)*
      non (consentiamo|permettiamo|autorizziamo)
      (tieni|tenete|tenere) ~ (lontan*|fuori); nessuno; (condizionat|subordinat)* ~ ${CONSENT}; rifiutiamo; neghiamo
      si diffida; diffidiamo
      non (tolleriamo|ammettiamo|gradiamo|approviamo|concediamo|diamo); (dev*|occorre|bisogna) ~ (ottenere|richiedere|chiedere|avere) ~ ${CONSENT}
      (sarà|saranno|verrà) (perseguit|sanzionat|denunciat)*; prima di ~~ (contattate|chiedete|consultate|contatta)ci
      non possiamo (accettare|ammettere|tollerare|consentire|permettere)
      non (voglio|desidero|acconsento); mi oppongo; non è lecit(o|a); nega ~ ${CONSENT}
      inibit*; inammissibil*; inaccettabil*; bandit(o|a|i|e); penale contrattuale; non (dà|conferisce) ~ diritto
      contrari(o|a) a(i|lle)? (quest|present|nostr)*; contravviene`,
    mustNot: `(non|né) (si |ti |è )?(può|puoi|potr*|poss*|dev*|dovr*|potete); (a|di) non; non \\S+(are|ere|ire|rre|rà|rai|ranno); asten*; astien*
      in nessun caso; nessuno può; non \\S+(ate|ete|ite); evit(are|ate|i); rinuncia*; non (è|sono) destinat*
      aster(rà|ranno|rai); nessun* ~ (può|possono|potr*|dev(e|ono)|dovr*)`,
    negations: 'non; né; nessun*; mai',
    permissions: `(è|sono) (\\S+ )?(consentit|permess|ammess|autorizzat)*; può; puoi; possono; consentiamo; benvenut*`,
    conditions: `solo; soltanto; esclusivamente; (con|previa|previo) ~ ${CONSENT}; permesso; autorizzazione; consenso
      approvazione; benestare; assenso`,
    ownConduct: `utilizziamo; usiamo; raccogliamo; offriamo; possiamo(?<!non possiamo); potremmo; addestriamo; non (\\S+ ){0,3}responsabil*; non (\\S+ )?garanti*
      (tuoi|suoi|vostri) dati (\\S+ )?(non|saranno|sono)`,
    visitor: 'utent(e|i); visitator(e|i); client(e|i); tu; lei; voi',
    merchant: 'venditor(e|i); commerciant(e|i); fornitor(e|i); partner; inserzionist*; esercent(e|i); affiliat*',
    personalData: `(dati|informazioni) (\\S+ )?(di|degli|su|sugli|relativ(i|e) (a|ad|agli)) (\\S+ ){0,2}${PEOPLE}; (dati|informazioni) (personal*|di contatto)
      indirizzi; posta elettronica; password
      (tuoi|vostri) dati`,
    source: `(loro|tali) (dati|informazioni)
      (dal|del|sul|nel|dalla|della|sulla|da|utilizzare|usare) ((il|la|questo|nostro) )?${SITE}`,
    otherUses: `account; registra*; iscri*; messaggi*; invi(are|o); pubblicare; acquist(are|o|i); ordini; bigliett*; prenot*; vot(are|i); partecip*
      clic*; manipol*; worms?; trojan; pubblicit*; marketing; moduli; gioc(o|hi|are); indesiderat*; garanzia
      inseri(re|mento); caricare; caricamento; pubblicazione di; postare; concors(o|i); recensioni`,
    harm: `sovraccaric*; dannegg*; interferi*; compromett*; pregiudic*; eccessiv*; sproporzionat*; irragionevol*; più richieste; interromp*
      rallent*; disturb*; attacc*; ostacol*
      spam; non (richiest|sollecitat)*
      numero (\\S+ )?di richieste; più messaggi; (di|da) un essere umano`,
    connectors:
      'che; in (un )?(modo|maniera); tal(e|i) da; per; al fine; allo scopo; (volt|att|idone)(o|a|i|e) a; se; qualora',
    causes: `per (evitare|proteggere|prevenire); perché; poiché; in quanto`,
    aiPurpose: `(per|fin(e|i)|scop(o|i)|finalità) (\\S+ ){0,4}(addestr|svilupp|aliment|allen|miglior)* (\\S+ ){0,6}(${AI}|ai); (per|fini) (\\S+ ){0,2}${AI}`,
    aiAgents: '(robot|bot|crawler|agenti|sistemi) (di |dell )?(ia|intelligenza artificiale)',
    otherSites: 'siti (web )?(di )?(terzi|terze parti|esterni); altri siti',
    robotsTxt: 'esclusione (di|dei) robot',
    obeying: `rispett*; conform*; segu*; consent*; previst*`,
    disobeying: `in violazione; contrari*; ignor*; aggir*; (senza|non) rispett*`,
    exceptions: 'salvo; eccetto; eccezione; tranne; a meno che; non si applica; tuttavia; purché; a condizione',
    searchEngines: 'motor(e|i) di ricerca; google*',
    examples: 'inclus*; compres*; in particolare; ad esempio; anche; quali; tra cui',
    anyPurpose:
      '(qualsiasi|qualunque) (altro |altra )?(scopo|fine|finalità|motivo); altri (scopi|fini); (scopi|fini|finalità) commerciali',
    conjunctions: 'o; e; ed; od; né; oppure; ,',
    anotherAct: `ma; tuttavia; nonché; (o|e|né) (a |di )?(intraprendere|compiere|imporre|introdurre|aggirare|eludere|violare|interferire|sovraccaricare)
      (o|e|né) (a |di )?(utilizzar|usar)(e|li) (qualsiasi|un|una|il|i|per)
      poiché; perché; in quanto`,
    statements: 'sono; può; possono; potrà; sarà; saranno; viene; vengono; ha; hanno; utilizza; si riserva',
    references: `ciò; farlo; tal(e|i)`,
    elaborations: `(ciò|questo) (include|comprende|vale); lo stesso vale; rientra(no)?`,
    following: 'seguent(e|i); (di|quanto|come) segu*',
    placeholders: `in arrivo; prossimamente; in (costruzione|allestimento|aggiornamento); presto disponibil*`,
    programs: `strument*; macchin*; applicativ*; applicazioni; calcolator*; programm(a|i)
      dispositiv(o|i)(?= (o|e|,) )`,
    recorded:
      '(è|sono|viene|vengono) ~ (raccolt|registrat|memorizzat|salvat|acquisit)*; raccoglie; registra; memorizza; acquisisc(e|ono)',
    logging:
      'durante la (visita|navigazione); quando (si )?(visit|navigh?)(a|i|ate); file di log; (alcun|cert)(e|i) (dati|informazioni)',
    payments: 'pagament(o|i); importo; quota; caparra; canone; abbonamento',
    pronouns: 'essi; questi',
    purposes: 'per; al fine di',
    hyperlinks: 'links?; collegament(o|i)',
    definite: 'il; del; questo',
    data: 'dati; informazion(e|i)',
    identifying: 'identific*',
  },
  links: {
    use: '(termini|condizioni) (e condizioni )?(generali )?(d |di |del )?(d?uso|utilizzo|servizio)',
    general: 'termini (e |& )?condizioni; condizioni generali(?! di vendita); termini legali',
    sale: '(condizioni|termini) (generali )?(di |d )?(vendita|acquisto|prenotazione|noleggio|contratto|soggiorno)',
    notice: '(note|informazioni|avvertenze|menzioni) legali; (avviso|nota) legale',
    bareTerms: 'termini; condizioni',
    bareNotice: 'legale',
    filler: 'i; le; e; di; del; nostri; leggi; sito; informativa; it',
    privacy: 'riservatezza',
    articles: 'notizie; prodott(o|i); glossario; articol(o|i); modello; come',
  },
};
