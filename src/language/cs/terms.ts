import type { TermsVocabulary } from '../terms-vocabulary.js';

export const cs: TermsVocabulary = {
  code: 'cs',
  sibling: 'sk',
  commonWords: `a se na je v že s z do o k pro nebo jsou být za od po při které který jako není jeho tyto ve ze ani bez
      této těchto může naše naši našich našeho jsme si i u by podle pokud
      podmínky platí všechny nás vás stránek webu zakázáno nesmí lze mohou mezi také pouze`,
  abbreviations: 'např tj tzv odst písm č sb resp apod',
  clauses: {
    lookalikes: `nejen; automati* (individuální* )?(rozhod|prodlouž|prodluž|obnov|platb|potvrz|zpráv)*
      (není|nejsou) zakázán*; nezakazuj*`,
    scraping: `s(c|k)rap*; crawl*; (vy)?těž(ení|it|ba|bu|by) (textů (a|nebo) )?dat; vytěž(ov|uj|en|it)*; dolování
      (se)?škrab*; extrakc* dat; dolov(at|án*); doluj*`,
    robots: '(ro)?bot(y|i|a|u|em|ů|ům|ech); pavou(k|c)*',
    everyday: 'robot*; pavou(k|c)*; (se)?škrab*; boty; bot',
    physical: `dět(i|í)*; trávník*; zahrad*; kuchy*; sekač*; vysavač*; bazén*; bateri*; záruk*; podlah*; pánv*; zub*
      vozid*; obuv*; přezu*; lyžařsk*; sál*; pokoj*; vstup*; zdrojov* kód*; plav*; hmyz*; sklep*; stěn*; zdi; postřik*; dešt*`,
    automation: 'automati(z|c)*; automat(y|ů|em)?; strojov*(?! učení); strojně; skript*; robotick*; programově',
    software:
      '(pomocí|prostřednictvím|(ne)?použív*|použití*) (\\S+ )?(softwar|program|nástroj|algoritm)*; softwar(em|ově); program(em|y); nástroji',
    means: 'pomocí; prostřednictvím; přes; využitím; použitím',
    bulk: `hromadn*; systematick*; masov*; ve velkém; podstatn* část* ~ databáz*
      plošn*; soustavn*; velk* (množství|rozsah|měřítk)*; dávkov*`,
    wholeSite: `cel(ý|ého|é|ou|ých) (naš* |náš )?(web|e ?shop|obchod|strán|katal|databáz|sortiment)*
      (velk|větší|značn|podstatn)* část*`,
    gathering: '(ne)?sbír*; sběr*; (ne)?shromažď*',
    extraction: 'extrah*; extrakc*; zužitkov*',
    directories: `katalo(zích|gů|gy); (do|v) (\\S+ )?katalogu; katalog* (firem|podnik*)
      (firemní|internetov|online)* (katalog|databáz|rejstřík)*; adresář*; agregátor*; srovnávač*
      (databáz|seznam|rejstřík)* firem; (srovnávací|rezervační|recenzní|inzertní|cizí|jin)* (portál|web|server|databáz)*
      (portál|databáz)* třetích; firemní* (seznam|rejstřík|adresář)*`,
    registers: `seznam(ů|ech|u|y); rejstří*; regist(rů|rech); databáz(í|ích); portál(ů|ech|y); průvodc*; přehled(ů|ech)
      databáz(e|i); platform(y|ách); portálu`,
    humansOnly: '(pouze|jen|výhradně) (pro )?(lid(i|em|mi)|lidsk*|člověk*|ručně)',
    ai: 'ai; uměl* inteligenc*; strojov* učení; jazykov* model*',
    visiting: `(ne)?přistup*; přístup(u|em)?; (ne)?navštěv*; (ne)?proch(áz)*; prohlíž*; prohledáv*; index*; monitor*
      sledov*; sken*; čtení; číst; načít*; dotaz(y|ů|ování); pročes*; projít; hlíd*; zjišť*; (ne)?čt(ou|e|ěte)`,
    taking: `(ne)?stah*; stáh*; stažen*; (ne|z)?kopír*; (ne)?sbír*; sběr*; (ne)?shromažď*; získáv*; (ne)?přebír*; převz*
      extrah*; uklád*; vyčít*; těž*; archiv*; vytah*
      tah(at|á|ají|ej*); (ne)?opis*; (ne)?ber(te|ou); brát; ulož*; sesbír*; načít*`,
    using: '(ne)?použ(í|i)*; (ne)?využ(í|i)*; uží*; užit*; pomocí; prostřednictvím; (ne)?nasaz*; (ne)?spoušt*',
    launching: '(ne)?s?poušt*; (ne)?nasaz*; (ne)?posíl*',
    listing: `(ne)?(přid|zařaz|zařad|uvád|uved|zapis|zaps|vklád|vlož|zveřej|zobraz)*; zápis*; figurov*
      (ne)?(prezent|zmiň|registrov|zahrn|objev|ukaz)*; profil*`,
    site: 'strán(k|e|c)*; web(u|em|y|ov*)?; portál*; e ?shop*; server*',
    content: `obsah(u|em)?; dat(a|y)?; údaj*; informac*; text*; fotograf*; materiál*; cen(y)?; nabíd*; databáz*; nabídk*`,
    facts: `menu; ceník*; jídeln* líst*; otevírací dob*; rozvrh*; kalendář*; naš* (cen|nabíd|adres|kontakt|telefon)*
      voln* termín*`,
    business: `(naš|náš)* (firm|podnik|provozovn|společnost|údaj|restaurac|ordinac|salon|hotel|penzion|název|obchod)*; nás
      nepřejeme; nechceme; nestojíme; nemáme zájem`,
    our: 'náš; naš(e|i|í|eho|emu|em|ím|ich|im|imi); můj; m(oje|ých|ého|ojí); mé (údaj|firm|kontakt)*',
    republishing: 'šíř*; rozmnož*; uprav*; zveřej*; distrib*',
    prohibitions: `zak(áz|az)*; zapovíd*; zapovězen*; nepřípustn*; nedovol*; nepovol*
      (není|nejsou) ~ (povolen|dovolen|oprávněn|přípustn|vítán|možn)*; nesouhlasíme; nepřejeme; nechceme; netoleruj*
      neuděluj*; (vyžaduj|podléh)* ~ (souhlas|svolení)*; (pouze|jen) (s|se|po|na základě) ~ (souhlas|svolení|dohod)*
      bez ~ (souhlasu|svolení); vyhrazuj* ~~ (vytěž|těž)*; porušením; blokuj*; odmít*
      drž* ~ (dál|mimo|stranou); nikdo; podmíněn* ~ souhlas*; bráníme
      (musí*|nutn*|třeba|potřeb*) ~ ~ (souhlas|svolení|povolení)
      vylouč*; vyluč*; nestojíme; nemáme zájem; vyžaduj* ~ (smlouv|dohod|licenc|povolení)*
      (řešit|vymáhat) ~ (soudn|právn)*; stíhán*; než ~~ (zeptejte|kontaktujte)
      (je|jsou) (protiprávn|nezákonn|nelegáln)*; nepřej*; nedává* ~ (právo|souhlas|svolení); nechci; nesouhlasím
      smluvní pokut*; neopravňuj*; porušuj(e|í) ~ podmínk*; (je|jsou) v rozporu s ~ podmínk*`,
    mustNot: `nesmí*; nesměj*; nelze; nemůže*; nemá* práv*; nebude*; ne\\S+(ejte|ujte|ějte|ávat|ívat|ovat); zdrž*
      prosíme ~ ne*; vyvar*; upusť*; vzdává*; (není|nejsou) určen*`,
    negations: 'ne; není; nejsou; žádn*; ani; nikdy',
    permissions: `(je|jsou) (povolen|dovolen|vítán)*; mohou; smí; smějí; můžete; povolujeme; vítán*; vítáme`,
    conditions: `pouze; jen; výhradně; souhlas(em|u); svolení*; povolení; souhlas; schválení`,
    ownConduct: `(ne)?(používáme|využíváme|shromažďujeme|sbíráme|zpracováváme|ukládáme|nabízíme); neodpovíd*; nenes*
      neručí*; nezaruč*; (web|stránky|server) (\\S+ )?(ne)?(shromažďuj|ukládá|ukládají|zaznamenáv)*`,
    personalData: `osobní* (údaj|dat)*; (údaj|dat|informac)* (o )?(jiných |ostatních )?(uživatel|zákazní|návštěvní)*
      e ?mailov* adres*; vaš* (údaj|dat)*; hesl*`,
    otherUses: `účt(y|ů|u); účet; registr*; objedn*; nákup*; nakup*; vstupen*; rezerv(ac|ov)*; rozesíl*; zasíl*; hlasov*
      soutěž*; recenz(e|í); formulář*; vir(y|ů)`,
    harm: 'přetěž*; přetíž*; zatěž*; zatíž*; naruš*; poško*; nadměrn*; zpomal*; útok*; ohro*; negativní vliv',
    connectors: 'kter*; jež; způsobem; za účelem; pokud; tak',
    causes: 'protože; jelikož; neboť; kvůli',
    aiPurpose: '(k|ke|pro|za účelem|na) (\\S+ )?(trén|učení|výcvik|vývoj)*',
    obeying: 'dodrž*; respektuj*; souladu; řídí; povol*',
    disobeying: 'ignor*; rozporu; nedodrž*; nerespekt*; obcház*; poruš*',
    exceptions: 'výjimk*; kromě; ledaže; nevztahuje; neplatí; netýká; pokud',
    searchEngines: 'vyhledávač*',
    examples: 'včetně; zejména; např; například; také',
    anyPurpose: '(jakýmkoli*|jakémukoli*|jiným|komerční*) účel*',
    conjunctions: 'nebo; či; a; ani; anebo; ,',
    statements: 'je; jsou; může; mohou; má; bude',
    references: 'to; toto; takov*',
    following: 'následující*',
    placeholders: 'připravujeme; již brzy; ve výstavbě; v přípravě',
    programs: `nástroj*; program*; aplikac*; počítač*; stroj(e|i|em|ům)?`,
    database: 'databáz*',
    recorded:
      '(ukládá|ukládají|zaznamenává|zaznamenávají|shromažďuj(e|í)|sbírá|sbírají); (je|jsou) ~ (ukládán|shromažďován|zaznamenáván)*',
    logging:
      'při ~ (návštěvě|prohlížení); když navštívíte; log(y|ů|u|ách); (některé|určité|technické) (údaje|informace)',
    payments: 'platb(a|y); poplat(ek|ky); částka; záloha; předplatné',
    pronouns: 'ty; tyto',
    purposes: 'k; ke; pro; na; za účelem',
    hyperlinks: 'odkaz(y|ů|ov)?',
    data: 'data?; údaj*; informac*',
    identifying: 'identifik*; přiřadit',
  },
  links: {
    use: 'podmínky (použití|užívání|používání|užití); pravidla (používání|užívání)',
    general: '(všeobecné )?obchodní podmínky; (všeobecné|smluvní) podmínky',
    sale: '(storno|rezervační|ubytovací) podmínky',
    notice: 'právní (informace|ujednání|upozornění|doložka)',
    bareTerms: 'podmínky; vop',
    privacy: 'osobních údajů; soukromí',
  },
};
