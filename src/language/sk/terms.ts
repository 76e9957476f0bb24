import type { TermsVocabulary } from '../terms-vocabulary.js';

export const sk: TermsVocabulary = {
  code: 'sk',
  sibling: 'cs',
  commonWords: `a sa na je v že s z do o k pre alebo sú byť za od po pri ktoré ktorý ako nie jeho tieto vo zo ani bez
      tejto týchto môže naše naši našich našej sme si aj ak podľa
      podmienky platia všetky nás vás stránok nesmie možno môžu medzi tiež iba`,
  abbreviations: 'napr tj tzv ods písm č resp',
  clauses: {
    lookalikes: 'nielen; automati* (predĺž|predlž|potvrd|správ)*; nie (je|sú) zakázan*',
    scraping: `(vy)?ťaž(enie|iť|ba|bu|by) (textov (a|alebo) )?(dát|údajov); vyťaž(ov|uj|en)*; dolovan*; zoškrab*
      hĺbkov* analýz*; dolov(ať|an*); doluj*`,
    robots: '(ro)?bot(ov|om|mi|och|ami); pavúk*',
    everyday: 'zoškrab*; pavúk*',
    physical: `det(i|í)*; kosač*; vysávač*; batéri*; panvic*; izb*; pláv*; pivnic*; sten*; postrek*; dažd*`,
    automation: 'automat(ov|om|mi)',
    software:
      '(pomocou|prostredníctvom|(ne)?použív*|použit*) (\\S+ )?(softvér|program|nástroj)*; softvér(om|ovo); program(om|ami); nástrojmi',
    means: 'pomocou; prostredníctvom; cez',
    bulk: 'vo veľkom; podstatn* čas* ~ databáz*; sústavn*; veľk* (množstv|rozsah)*',
    wholeSite: `cel(ej|ú) (naš* )?(web|strán|databáz)*; (veľk|väčš|značn|podstatn)* čas(ť|ti|tí)`,
    gathering: '(ne)?zbier*; zber*; (ne)?zhromažď*',
    extraction: 'reutiliz*',
    directories: `katalóg(och|ov); (katalóg|databáz|zoznam|regist)* firiem; adresár*; porovnávač*
      (porovnávac|rezervačn|cudz|in(é|ý))* (portál|web|databáz)*; (portál|databáz)* tretích
      (zoznam|regist|katalóg)* ~ podnikov`,
    registers: `zoznam*; regist(rov|roch); databáz(ach)?; portál(ov|och); sprievodc*; databáz(y|e|u); platform(y|ách)
      (in(é|ý)|cudz)* stránk*`,
    humansOnly: '(len|iba|výlučne|výhradne) (pre )?(ľud*|človek*|ručne)',
    ai: 'umel* inteligenci*; strojov* učeni*',
    visiting: '(ne)?prechádz*; prehliad*; prehľadáv*; čítan*; čítať; dopyt*; prečes*; stráž*; zisť*; číta*',
    taking: `(ne)?sťah*; stiah*; (ne)?zbier*; zber*; (ne)?zhromažď*; (ne)?preber*; prevz*; ťaž*; vyťah*
      ťah(ať|á|ajú|aj*); (ne)?odpis*; brať`,
    using: 'pomocou; prostredníctvom; (ne)?nasad*; (ne)?spúšť*',
    launching: '(ne)?s?púšť*; (ne)?nasadz*; (ne)?posiel*',
    listing: '(ne)?(prid|zaraď|zverej)*; (ne)?(zarad|uvádz|spomín|zahŕň)*',
    site: 'stránok; lokalit*',
    content: 'obsahom; dát(a|ami)?; ponuk*',
    facts: 'cenník*; jedáln* líst*; otvárac* hod*; kalendár*; naš* ponuk*',
    business: '(naš|náš)* (prevádzk|spoločnos|reštauráci|ambulanci|názov)*; neželáme; neprajeme; nemáme záujem',
    our: 'náš(ho|mu)?; naš(a|u|ej|ou|om); môj(ho)?; moj(a|e|u|ej|ich)',
    republishing: 'zverej*',
    prohibitions: `nie (je|sú) ~ (povolen|dovolen|oprávnen|prípustn|vítan|možn)*; neprípustn*; nesúhlasíme; neželáme
      neprajeme; neudeľuj*; (vyžaduj|podlieh)* ~ súhlas*; (len|iba) (s|so|po|na základe) ~ (súhlas|dohod)*; bez ~ súhlasu
      porušením; odmiet*; drž* ~ (ďalej|mimo); nikto; podmienen* ~ súhlas*; bránime
      (musí*|treba|potreb*) ~ ~ (súhlas|povolenie); nemáme záujem; vyžaduj* ~ (zmluv|dohod|licenci|povoleni)*
      riešiť ~ (súdn|právn)*; stíhan*; než ~~ (opýtajte|spýtajte); neželá; nepraje
      nechcem; nesúhlasím; neželám; neprajem; zmluvn* pokut*; neoprávňuj*
      porušuj(e|ú) ~ podmienk*; (je|sú) v rozpore s ~ podmienk*`,
    mustNot: 'nesmie*; nesmú; nemožno; nemôže*; ne\\S+ajte; vzdáva*; nie (je|sú) určen*',
    negations: 'nie; žiadn*',
    permissions: `(je|sú) (povolen|dovolen|vítan)*; môžu; smú; môžete; vítan*`,
    conditions: `len; iba; výlučne; súhlas(om|u); povoleni*; súhlas; dovoleni*`,
    ownConduct: `(ne)?(používame|zhromažďujeme|zbierame|spracúvame|spracovávame|ponúkame); nezodpoved*
      (web|stránka|server) (\\S+ )?(ne)?(zhromažďuje|ukladá|zaznamenáv*)`,
    personalData: 'osobn* (údaj|dát)*; (údaj|informáci)* (o )?(iných )?(používateľ|zákazní)*',
    otherUses: `účtov; lístk*; rozosiel*; zasiel*; súťaž*; formulár*; recenzi*`,
    harm: 'preťaž*; zaťaž*; nadmern*; spomal*',
    connectors: 'ktor*; spôsobom; za účelom; ak',
    causes: 'pretože; keďže; lebo',
    aiPurpose: '(na|pre|za účelom) (\\S+ )?(trén|učeni|vývoj)*',
    obeying: 'rešpektuj*; súlade; riadia',
    disobeying: 'rozpore; nerešpekt*; obchádz*',
    exceptions: 'výnimk*; okrem; nevzťahuje; pokiaľ',
    searchEngines: 'vyhľadávač*',
    examples: 'vrátane; najmä; napr; napríklad; aj',
    anyPurpose: '(akýkoľvek|iný|komerčn*) účel*',
    conjunctions: 'alebo',
    statements: 'sú; môže; môžu',
    references: 'takéto; takýto',
    following: 'nasledujúc*; nasledovn*',
    placeholders: 'pripravujeme; čoskoro; vo výstavbe',
    programs: `softvér*; aplikáci*; stroj(om|mi|ov)`,
    recorded: '(ukladajú|zaznamenávajú|zhromažďuj(e|ú)|zbiera|zbierajú); sú ~ (ukladan|zhromažďovan|zaznamenávan)*',
    logging: 'pri ~ prehliadaní; keď navštívite; (niektoré|určité|technické) (údaje|informácie)',
    payments: 'poplatok; suma; predplatné',
    pronouns: 'tie; tieto',
    data: 'dáta?; informáci*',
    identifying: 'priradiť',
  },
  links: {
    use: 'podmienky (používania|použitia); pravidlá používania',
    general: '(všeobecné )?obchodné podmienky; (všeobecné|zmluvné) podmienky',
    notice: 'právne (informácie|upozornenie)',
    bareTerms: 'podmienky',
    privacy: 'osobných údajov; súkromia',
  },
};
