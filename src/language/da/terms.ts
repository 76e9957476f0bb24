import type { TermsVocabulary } from '../terms-vocabulary.js';

export const da: TermsVocabulary = {
  code: 'da',
  sibling: 'no',
  commonWords: `og i at det er en til på de af for med der den ikke som et eller har kan vi du ved fra skal vil om disse
      vores må uden efter hvis være blive os dig nogen
      gælder betingelser hjemmeside brug sig også`,
  abbreviations: 'fx eks bl jf evt nr stk inkl ca mv',
  clauses: {
    lookalikes: `ikke (kun|begrænset til); automati* (afgørelse|beslut|forny|forlæng|betal|bekræft|træk)*
      (fornyes|forlænges|trækkes) automatisk; ikke forbudt`,
    scraping:
      '*skrab(e|es|er|ning*|et); scrap(e|es|ning); crawl(e|es|ning); (data|tekst)(mining|udvinding|udtræk|høst)*',
    robots: `(søge|web)?robot(ter|ten|terne); bot(ter|s); crawlere*; scrapere; edderkop*
      (udtræks|indsamlings)(værktøj|program|robot)*`,
    everyday: 'robot*; edderkop*; skrab(e|es|er|et)',
    physical: `børn*; græs*; plæne*; køkken*; pool*; batteri*; garanti*; gulv*; pande*; tand*; tænder*; bil(en|er)?
      værelse*; kildekode*; svøm*; *bassin*; insekt*; skadedyr*; *kælder*; væg*; bekæmp*; regn(vejr)?`,
    automation: `automati*; maskinel*; s(k|c)ript*; programmatisk*
      ikke menneskelig*; computer(styret|baseret|støttet)*`,
    software:
      '(med|hjælp af|via|brug*|anvend*) (\\S+ )?(software|program|computerprogram|værktøj|algoritme)*; (programmer|software|værktøjer) (, )?(der|som) (hent|indsaml|kopier)*',
    means: 'med; via; gennem; hjælp af; lade',
    bulk: `systematisk*; masse(download|kopi|indsaml|hent|udtræk)*; i (stort|større) (omfang|stil); store mængder
      i stor skala; bulk*; massevis; storstile*`,
    wholeSite: `hele (vores )?(hjemmeside|webs|side|katalog|database|sortiment)*; (store|større|væsentlige) dele`,
    gathering: 'indsaml(e|es); *indsamling*',
    extraction: 'udtræk*; ekstraher*; høst(e|es|ning); udvind*; træk(ke|kes)? (\\S+ )?ud',
    directories: `*katalog(er|erne)
      (virksomheds|firma|erhvervs|branche|online)(katalog|regist|database|guide|fortegnelse|oversigt|portal)*
      *fortegnelse*; *vejviser*; (sammenlignings|anmeldelses|booking|opslags)(side|site|tjeneste|portal|platform|værk)*
      aggregator*; (ekstern|andre|egne|egen|noget|nogen|tredjeparts)* (regist*|database*|portal*|katalog*)`,
    registers: `*lister; *registre; *guider; *databaser; *portaler; oversigt*
      *database; *portal; *platforme; *register; *guide; (andre|eksterne) (hjemmesider|websteder|sider)
      (et|noget|jeres|dit) katalog`,
    humansOnly: '(kun|udelukkende) ~ (mennesker|menneskelige|manuelt)',
    ai: 'ai; kunstig intelligens; maskinlæring*; sprogmodel*',
    visiting: `adgang*; tilgå*; besøg(e|er|es); gennemsøg*; indekser*; overvåg*; scann*; (af|ud)?læs(e|es|er|ning)
      forespørg*; igennem; gennem(gå|trawl)*; spor(e|es|ing); tjek*; indlæs*; masseudtræk*`,
    taking: `(ind|ned)?hent*; kopi(er)*; (ind)?saml(e|es|er|ing*); *indsamling*; download*; udtræk*; trække; lagr*
      gemme*; høst*; masse(kopi|download)*; træk(ker|kes)?; tage(s|r)?; sug(e|er); støvsug*; tappe*; afskri(ft|v)*
      (an|frem)?skaffe*; indsamle*`,
    using: 'brug(e|es|er|en)?; anvend*; benyt*; hjælp af; kør(e|es)?',
    launching: 'kør(e|es)?; slip(pe)?; send(e|es)?',
    listing: `tilføj*; opt(ag)*; opfør*; list(e|es|et); medtag*; offentliggør*; registrer*; opret*; vis(e|es|t); optræde*
      fremgå*; figurer*; indgå*; nævn*; indsæt*; læg(ge|ges)?; præsenter*; føj(e|er|es)?; profil*`,
    site: 'hjemmeside*; (web)?sid(e|en|er|erne|ens); web(sted|site|shop)*; sitet; tjeneste*; server*',
    content: 'indhold*; data; information*; oplysning*; materiale*; tekst*; billede*; pris(er|erne); foto*; logo*',
    facts: `menu*; prislist*; åbningstid*; sortiment*; bookingkalender*; ledige tider
      vores (priser|adresse|kontaktoplysninger|telefonnummer)`,
    business: `vores (virksomhed|firma|forretning|oplysninger|restaurant|salon|klinik|butik|hotel|navn)*; os; vi ønsker
      vi vil`,
    our: 'vores; mine?; mit',
    republishing: 'gengiv*; offentliggør*; ændre*; distribuer*; videre*',
    prohibitions: `forbud*; forbyd*; (ikke|aldrig) ~ (tillad|velkom|accepter|berettiget)*
      (tillader|tillades|accepterer|samtykker|ønsker|giver) ~ (ikke|ingen)
      kræver ~ (tilladelse|samtykke|godkendelse|aftale); kun (med|efter) ~ (tilladelse|samtykke|godkendelse|aftale)
      uden ~ (tilladelse|samtykke|godkendelse|aftale); frabe*; modsætter; forbehold* ~~ *mining*; bloker*; misligholdelse
      uberettiget til; hold* ~ (væk|ude|borte); ingen (har|må); ikke (ret|lov) til; betinget af ~ (samtykke|tilladelse); ikke (okay|ok|i orden)
      afviser; nægter; forudsætter ~ (godkendelse|tilladelse|samtykke|aftale); lad ~ være
      (skal|behøver) ~ ~ (tilladelse|samtykke|godkendelse); udelukket; vil ~ ikke
      retsforf*; politianmeld*; spørg os; er ulovlig*; konventionalbod
      (er i strid med|overtræder|brud på|overtrædelse af) ~ *(vilkår|betingelser)*`,
    mustNot: `(må|skal|bør) ~ (ikke|aldrig|hverken); ikke (må|at); (ingen|intet) ~ må
      (brug|tilføj|kopier|hent|indsaml|optag|anvend|venligst) ~ (ikke|ingen); undlad*; afstå*; lad være; undgå*
      afkald; ikke beregnet til`,
    negations: 'ikke; ingen; intet; aldrig; hverken',
    permissions: `er (tilladt|velkom*); må; vi tillader; velkom*`,
    conditions: `kun; udelukkende; (med|efter) ~ (tilladelse|samtykke|aftale); hvis vi; tilladelse; samtykke; godkendelse; lov til`,
    ownConduct: `vi (\\S+ )?(bruger|anvender|indsamler|behandler|gemmer|tilbyder); (bruger|anvender|indsamler) vi
      ikke (ansvarlig*|ansvar); intet ansvar; fraskriver; (hjemmesiden|serveren) (indsamler|gemmer|registrerer)`,
    personalData: `person(oplysning|data)*; personlige (oplysninger|data); (e ?)?mailadresse*
      oplysninger om (andre )?(brugere|kunder|dig); dine (oplysninger|data); adgangskode*`,
    otherUses: `*kont(o|i|oer); bestil*; (op)?køb(e|er)?; *billet*; booke; booking(er)?; reserv(ere|ation*)
      (ud)?send(e|else); afstem*; konkurrence*; formular*; anmeldelse*`,
    harm: 'overbelast*; belast*; forstyr*; (be)?skad*; urimelig*; overdreven*; angreb*',
    connectors: 'som; der; på en måde; med henblik; for at; til at; hvis',
    causes: 'fordi; da; for at (undgå|beskytte|forhindre)',
    aiPurpose: '(til|for|henblik) ~ (træn|udvikl|optræn)*; til ai',
    obeying: 'følg*; respekter*; overhold*; overensstemmelse',
    disobeying: 'ignorer*; i strid; ikke (følg|respekter|overhold)*; omgå*',
    exceptions: 'undtag*; bortset; gælder ikke; medmindre; så længe; forudsat',
    searchEngines: 'søgemaskine*',
    examples: 'herunder; inklusive; især; eksempel*; fx; også',
    anyPurpose: '(noget|andet|andre|kommerciel*) formål; uanset',
    conjunctions: 'eller; og; samt; ,',
    statements: 'er; kan; har; skal; vil; vi',
    references: 'dette; det; sådan*',
    following: 'følgende',
    placeholders: 'kommer snart; under (opbygning|udarbejdelse|konstruktion)',
    programs: `værktøj*; *program(mer|mel|met)?; maskine(r)?; *værktøj*`,
    database: '*database*',
    recorded: 'gemmes; lagres; indsamles; opsamles; registreres; logges; indsamler; gemmer; registrerer',
    logging:
      'når du (besøger|bruger); ved (dit |hvert )?besøg; *logfil*; serverlog*; (visse|tekniske) (oplysninger|data)',
    payments: 'betaling(en)?; beløb(et)?; kontingent(et)?; gebyr(et)?',
    pronouns: 'de; den; disse',
    purposes: 'at; til',
    hyperlinks: 'links?',
    data: 'data*; information*; oplysning*',
    identifying: 'identificer*; føres tilbage',
  },
  links: {
    use: 'brugs(betingelser|vilkår); bruger(betingelser|vilkår); (vilkår|betingelser) for brug',
    general: `(vilkår|regler) (og|&) betingelser; (almindelige|generelle) (betingelser|vilkår)
      (handels|forretnings)(betingelser|vilkår)`,
    sale: '(salgs|købs|leverings|leje|booking)(betingelser|vilkår)',
    notice: 'juridisk* (information|meddelelse|oplysninger)',
    bareTerms: 'betingelser; vilkår*',
    privacy: 'privatliv*; persondata*',
  },
};
