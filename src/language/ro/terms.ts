import type { TermsVocabulary } from '../terms-vocabulary.js';

export const ro: TermsVocabulary = {
  code: 'ro',
  commonWords: `de și în a la cu pe care nu să este sau din pentru un o se ale al sunt prin fi acest orice va fără nostru
      noastre pot poate că lui ului ul acești ori
      termeni dumneavoastră acestui cum fie doar mai`,
  abbreviations: 'art alin nr str ex etc lit',
  clauses: {
    lookalikes: `nu (doar|numai); fără a se limita; (dar )?nu se limit*
      ((decizi|reînno|confirm|mesaj|prelungi)*|plat(a|ă)|plăți*) (\\S+ )?automat*; nu (este|sunt) interzis*`,
    scraping:
      'scrap*; crawl*; răzui*; (extragere|minare|minerit|explorare|recoltare)* (de |a )?(text* și (de )?)?date*',
    robots: '(ro)?bo(ți|ții|ților|tul|tului); păianjen*',
    everyday: 'robo*; păianjen*; răzui*',
    physical: `copii(i|lor); gazon*; grădin*; bucătări*; piscin*; bateri*; garanți*; pode*; tig(ăi|aia)*; din(te|ți)*
      dentar*; vehicul*; camer*; aspirator*; cod* sursă; înot*; bazin*; insect*; dăunător*; pere(te|ți)*
      iarb*; ploai*; dezinsec*`,
    automation:
      'automat*; script*; robotizat*; programatic*; mecanizat*; (citir|colect|copier|prelu|extrag|acces|interog)* computerizat*; non uman*',
    software:
      '(cu|prin|ajutorul|intermediul|folos*|utiliza(ți|rea)?) (\\S+ )?(software|program|instrument|algoritm|unelt)*',
    means: 'cu; prin; ajutorul; intermediul; de către; folosind',
    bulk: `sistematic*; în masă; masiv*; pe scară largă; în cantități mari; substanțial* ~ baz*
      în (bloc|vrac|serie|volum mare); la scară (largă|mare); metodic*`,
    wholeSite: `întreg(ul|ului|ii) (site|magazin|catalog|baz)*; întreaga bază
      (părți|parte|părților) (mari|mare|semnificativ*|important*); mare parte`,
    gathering: 'colect(a|area|ați|eze|ate|ării); culeg*; strânge*',
    extraction: 'extra(g|s|cți)*; recolt*; reutiliz*',
    directories: `directoare*; (un|niciun|vreun|orice) (director|catalog); director (online|de firme); cataloage*
      (catalo|list|baz|regist)* (de date )?(de|cu) (firme|afaceri|companii); agregato*; comparato*; anuar*
      (uri|urile|platform*|portal*) de (compar|recenzi|rezerv|listă|anunț|livr)*; (platform|portal|baze de date)* terț*`,
    registers: `liste*; registre*; ghid*; portaluri*; baze de date; baz(ă|a) de date; platforme*; portal
      alte site*; site uri (terțe|externe)`,
    humansOnly: '(doar|numai|exclusiv) ~ (oameni*|umani|manual)',
    ai: `ai(?= (,|$|sau|și|este|generativ*)); inteligenț* artificial*; învăț* automat*
      model* (lingvistic*|de limbaj|ai|ia)`,
    visiting: `acces(a|ul|area|ării|ați|eze|at|ate)?; vizit(a|area|eze); navig*; parcurg*; index*; monitoriz*; scan*
      citi*; interog*; urmări*; verific*; citește; citeasc*; consulta*`,
    taking: `copi(a|ere*|eze|ați|at*); colect*; descărc*; descarc*; extra(g|s)*; prelu(a|ă)*; prei*; culeg*; cule(s|se)
      adun*; obțin*; stoc*; recolt*; strâng*; trag*; lu(a|ați|area); ia(u)?; salv(a|ez|ar)*; copi(az|e)*`,
    using: 'utiliz(a|area|ării|ați|eze|ând|at|ată|ate); folos*; ajutorul; intermediul; rula*',
    launching: 'rul(a|ați|area|eze); lans(a|ați|area); trimit*',
    listing: `ad(ă|a)ug*; inclu(de|deți|derea|s|se|și|să); list(a|ați|area|at*|eze); înscri*; public(a|ați|area|at*)
      ap(ărem|ară|ărea); afiș*; introdu*; figur*
      menționa*; prezent*; înregistr*; integr*; posta*; trec(e|ut)*; promov*; profil*`,
    site: 'site*; website*; pagin*; platform*; magazin*; server*',
    content: 'conținut*; date(le|lor)?; informați*; text*; imagin*; fotografi*; material*; prețuri*; ofert*',
    facts: `meniu*; list* de prețuri; program* de (lucru|funcționare); orar*; calendar*
      (prețuri|tarife|adres|ofert)* no(astr|str)*; datel* noastre de contact; disponibilit*`,
    business: `(afacer|firm|compani|date|restaurant|salon|clinic|hotel|pensiun|nume|local|cabinet|magazin)* no(astr|str)*
      nu ne; nu dorim; nu vrem`,
    our: 'nostr*; noastr*; noștri; meu; mea; mele; mei',
    republishing: 'reprodu*; distribu*; modific*; public(a|area); transmi*',
    prohibitions: `interzi*; interdicți*; nepermis*; nu ~ (permi|autoriz|accept|toler|binevenit|dorim|consimț)*; nu ~ de acord
      nu ~ (voie|dreptul); (necesită|necesar*|nevoie) ~ (acord|permisiun|consimțământ|autoriz)*
      (doar|numai) cu ~ (acord|permisiun|consimțământ)*; fără ~ (acord|permisiun|consimțământ)*; ne opunem; încălcare
      bloc(ăm|at*); condiționat* ~ (acord|consimțământ|permisiun)*; țin* ~ departe; nimeni; nu vrem; refuzăm; respingem
      trebuie ~ ~ (acord|permisiun|consimțământ|aprobar)*; nu ~ (îngădui|admis|admit|agre)*
      exclus(ă|e)?; necesită ~ (contract|aprobar|licenț)*
      urmărit* (în instanță|penal|în justiție); înainte de ~~ (întrebați|contactați)
      este (ilegal|ilicit)*; nu dorește; nu (vreau|doresc); penalități contractuale; nu (dă|conferă) ~ drept*
      (încalcă|contravine) ~ (termeni|condiți)*; prohibit*`,
    mustNot: `nu (se |le |ne )?(poate|pot|puteți|poți|trebuie|veți|va|vei); să nu; nu (ne )?\\S+(ați|iți|eți); abțin*
      a nu; evit(ați|e); renunț*; nu (este|sunt) destinat*`,
    negations: 'nu; nici*',
    permissions: `(este|sunt) (permis|binevenit)*; pot; puteți; permitem; bineveni*`,
    conditions: `doar; numai; exclusiv; cu ~ (acord|permisiun)*; acord(ul)?; permisiun*; consimțământ*; aprobare*`,
    ownConduct: `(folosim|utilizăm|colectăm|prelucrăm|stocăm|oferim); nu ~ (răspund*|responsabil*|garant*|asum*)
      (site ul|serverul) (nostru )?(nu )?(colectează|înregistrează)`,
    personalData: `date* (cu caracter )?personal*; adres* (de )?(e ?mail|ip)
      (date|informați)* (despre |ale )?(alt* |alți )?(utilizator|clienț)*; datel* (dumneavoastră|dvs|tale); parol*`,
    otherUses: `cont(uri*|ul)?; înregistr*; comenz*; comand*; cumpăr*; achizi*; bilet*; rezerv(ări*|are*|a); trimit*; vot*
      concurs*; formular*; viru*; recenzi*`,
    harm: 'supra(încărc|solicit)*; perturb*; afect*; deterior*; excesiv*; încetin*; atac*; interfer*',
    connectors: 'care; ce; într un mod; în scopul; pentru a; dacă',
    causes: 'deoarece; fiindcă; întrucât; pentru a (evita|proteja|preveni)',
    aiPurpose: '(pentru|scopul|vederea|la) ~ (antren|instrui|dezvolt)*',
    obeying: 'respect*; conform*; urmeaz*',
    disobeying: 'ignor*; încălc*; încalc*; nu respect*; ocol*; contrar',
    exceptions: 'excepți*; nu se aplică; cu condiția; atât timp; decât',
    searchEngines: 'moto* de căutare',
    examples: 'inclusiv; în special; precum; de exemplu',
    anyPurpose: '(orice|niciun|alt|alte) scop*; scop* comercial*',
    conjunctions: 'sau; și; ori; nici; ,',
    statements: 'este; sunt; poate; pot; va; vor',
    references: 'acest lucru; aceasta; astfel de; asemenea',
    following: 'următoar*',
    placeholders: 'în curând; în (construcție|lucru|curs de actualizare)',
    programs: `instrument*; aplicați*; calculato*; unelt*; mașin*`,
    database: 'baz* de date',
    recorded: '(este|sunt) ~ (colectat|stocat|înregistrat|salvat)*; colectează; stochează; înregistrează',
    logging:
      'când (vizitați|accesați|navigați); la (vizitarea|accesarea); în timpul (vizitei|navigării); (anumite|unele) (date|informații); date tehnice',
    payments: 'plata; suma; taxa; avansul; abonamentul',
    pronouns: 'ele; acestea',
    purposes: 'pentru; în scopul',
    hyperlinks: 'legătur(ă|i); link ?(uri)?',
    data: 'date*; informați*',
    identifying: 'identific*',
  },
  links: {
    use: '(termeni*|condiți*) de (utilizare|folosire)',
    general: 'termeni(i)? (și |& )?condiții(le)?; condiții generale',
    sale: 'condiții de (vânzare|rezervare)',
    notice: '(mențiuni|informații|notă) legal(e|ă)',
    bareTerms: 'termeni',
    privacy: 'confidențialitate',
  },
};
