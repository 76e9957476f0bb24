import type { TermsVocabulary } from '../terms-vocabulary.js';

export const hr: TermsVocabulary = {
  code: 'hr',
  sibling: 'sl',
  commonWords: `i je u se na za da su od s sa a o ili koji koje ne biti će kao te iz ali nije može sve naše naših ovi ove
      ako bez smo što putem stranice
      uvjeti vrijede svi nas vas našeg smijete zabranjeno dopušteno web ovih korištenje mogu`,
  abbreviations: 'npr tj čl st br sl itd',
  clauses: {
    lookalikes: 'ne samo; automat* (donošenj|odlu|produ|obnov|plaćanj|potvrd|poruk)*; nije zabranjen*',
    scraping: `s(c|k)r(ap|ejp)*; crawl*; struganj*; (sa)?struga*; rudarenj*; (izvlačenj|ekstrakcij)* podataka
      rudari*`,
    robots: '(ro)?bot(i|e|a|u|om|ima|ov*); pau(k|c)*; puzač*',
    everyday: 'robot*; pau(k|c)*; struganj*; (sa)?struga*',
    physical: `dje(c|t)*; travnjak*; kosilic*; usisavač*; bazen*; baterij*; jamstv*; garancij*; pod(u|ove); tav(e|a|u)
      zub*; sob(a|e|i); izvorn* kod*; pliva*; kuk(ac|c)*; insek*; podrum*; zid*; prskanj*; kiš*`,
    automation: 'automat*; strojn*(?! učenj*); skript*; programski; robotsk*',
    software:
      '(pomoću|putem|uz pomoć|kori(st|št)(i|e)*) (\\S+ )?(softver|program|alat|algorit)*; softver(om|ski); program(om|ima); alatima',
    means: 'pomoću; putem; pomoć; preko; korištenjem',
    bulk: 'masovn*; sustavn*; sistemat*; u velik* (količin|opseg|mjer)*; skupn(o|og); skupn*; na veliko; opsežn*',
    wholeSite: `(cijel|čitav|cjelokupn)* (naš* )?(web|trgovin|stranic|katalog|baz|asortiman)*
      (velik|već|znatn)* (dio|dijel*)`,
    gathering: 'prikup*; s(a)?kuplj*',
    extraction: 'izvla*; izvu*; ekstra(h|k)*; izdvaj*',
    directories: `imeni(k|c)*; direktorij*; katalo(ge|zima); (poslovn|internetsk|online)* (katalog|regist|baz)*; adresar*
      agregator*; (baz|popis|katalog|regist)* (tvrtki|poduzeća|firmi)
      (portal|stranic|servis)* za (usporedb|rezervacij|recenzij|oglašavanj)*; (portal|baz|platform)* trećih
      (tuđ|drug)* (portal|baz)*`,
    registers: `popis(e|ima); regist(re|rima); baz(e|ama); vodič*; portal(e|ima); list(e|ama)
      baz(u|i); platform(e|ama); popis(u)?; registar; (drug|tuđ)* (\\S+ )?stranic*`,
    humansOnly: '(samo|isključivo) (za )?(ljud*|ručno)',
    ai: 'ai; (umjetn|veštačk)* inteligencij*; strojn* učenj*; jezičn* model*',
    visiting: `pristup*; posje(t|ć)*; pregledav*; pretraživ*; indeks*; praćenj*; pratiti; nadzir*; skenir*; čita*; očitav*
      pročešlj*; pretraž*; motri*; provjerav*`,
    taking: `preuz*; kopir*; prikup*; s(a)?kuplj*; skid*; dohva*; pohranj*; sprema*; izvla*; pribavlj*; arhivir*
      povla*; povu*; uzim*; vu(ći|če*|ku); prepis*; kup(iti|e) podat*; spremi(ti|te)?`,
    using: 'kori(st|št)(i|e)*; upo(rab|treb)*; pomoću; putem; pokre*',
    launching: 'pušt*; pokre(t|ć)*; šalj*; slati',
    listing: `doda(v|t|j|n)*; uvr(st|št)*; upis*; uključ(iti|ivanje|ivati|ujte|eni); nav(od|ed|ođ)*; objav*; prikaz*
      unos*; spominj*; unes*; pojav*; stavlj*; registrir*; profil*`,
    site: 'stranic*; web*; portal*; sajt*; poslužitelj*; trgovin*',
    content: 'sadržaj*; poda(t|c)*; informacij*; tekst*; fotografij*; materijal*; cijen*; ponud*',
    facts: `cjenik*; jelovnik*; radn* vr(ijeme|emen*); raspored*; kalendar*; naš* (cijen|ponud|adres|kontakt)*
      slobodn* termin*`,
    business:
      'naš* (tvrtk|obrt|poduzeć|poslovanj|poda|objekt|restoran|salon|hotel|ordinacij|naziv|firm)*; nas; ne želimo',
    our: 'naš(a|e|i|u|oj|om|em|eg|ega|ih|im|ima)?; moj(a|e|i|u|ih|eg|ega)?',
    republishing: 'umnož*; distribu*; mijenj*; objav*; reprodu*',
    prohibitions: `zabran*; nedopušten*; nedozvoljen*; (nije|nisu) ~ (dopušten|dozvoljen|ovlašten|dobrodoš|poželjn)*
      ne (dopušta|dozvoljava|pristaje|želimo|odobrava|slažemo|dajemo)*; nismo suglasni
      (zahtijeva|potrebn)* ~ (suglasnost|dopuštenj|odobrenj|pristan|dozvol)*
      (samo|isključivo) (uz|s) ~ (suglasnost|dopuštenj|odobrenj|pristan|dozvol)*
      bez ~ (suglasnosti|dopuštenja|odobrenja|pristanka|dozvole); protivimo; kršenje*; blokira*
      nećemo; drži* ~ (podalje|dalje); nitko; nema* prav*; uvjetovan* ~ (suglasnost|pristan)*; odbijamo
      (mora*|treba*) ~ ~ (suglasnost|dopuštenje|odobrenje|pristanak|dozvolu)
      isključen*; zahtijeva* ~ (ugovor|dogovor|licenc)*
      sudski ~ (goni|progoni)*; prije ~~ (obratite|pitajte|kontaktirajte)
      (je|su) (nezakonit|protuzakonit|protupravn)*; (nezakonit|protuzakonit)* je; ne želi; ne želim
      ugovorn* kazn*; ne daje ~ pravo; krš(i|e) ~ uvjet*; protivn* ~ uvjet*`,
    mustNot: `ne (smije*|smiju|može*|mogu); nemoj*; neće*; ne \\S+(ajte|ujte|ite); suzdrž*; izbjegav*; odriče*
      (nije|nisu) namijenjen*`,
    negations: 'ne; nije; nisu; nikak*; niti; nikada',
    permissions: `(je|su) (dopušten|dozvoljen|dobrodoš)*; (dopušteno|dozvoljeno) je; mogu; smiju; možete; dopuštamo; dobrodoš*`,
    conditions: `samo; isključivo; uz ~ (suglasnost|dopuštenje|odobrenje); dopuštenj*; odobrenj*; suglasnost*; dozvol(a|u|e); pristan(ak|ka)`,
    ownConduct: `(koristimo|prikupljamo|obrađujemo|pohranjujemo|nudimo); ne (odgovara*|snosi*|jamči*)
      (stranica|poslužitelj) (\\S+ )?(prikuplja|bilježi)`,
    personalData: `(osobn|ličn)* poda*; poda* (o )?(drugi* )?(korisni|kup)*; (e ?mail )?adres* (e pošte|elektroničk*)
      e ?mail adres*; vaš* poda*; kolačić*; lozink*`,
    otherUses: `račun(a|e)?; registr*; narudžb*; naruč*; kup(nj|ov)*; ulaznic*; rezerv(acij|ir)*; slanj*; glas(a|ov)*
      nagradn*; obra(zac|sc*); recenzij*`,
    harm: 'preoptere*; optere*; omet*; naruš*; ošte*; prekomjern*; uspor(av|i)*; napad*',
    connectors: 'koj*; na način; u svrhu; radi; ako',
    causes: 'jer; budući; zbog',
    aiPurpose: '(za|svrhu|radi) (\\S+ )?(trenir|učenj|obuk|obučav|razvoj)*',
    obeying: 'pošt(u|i)*; pridržav*; skladu',
    disobeying: 'ignor*; protivno; suprotno; ne (pošt|pridržav)*; zaobi*',
    exceptions: 'osim; iznimk*; ne odnosi; pod uvjetom',
    searchEngines: 'tražilic*; pretraživač*',
    examples: 'uključujući; osobito; posebno; npr; primjerice',
    anyPurpose: '(bilo koju|komercijaln*|drug*) svrh*',
    conjunctions: 'ili; i; te; niti; ,',
    statements: 'je; su; može; mogu; će',
    references: 'to; takv*',
    following: 'sljedeć*',
    placeholders: 'uskoro; u (izradi|pripremi)',
    programs: `softver*; alat*; program*; aplikacij*; računal*; stroj(evi|eve|em|evima)?`,
    database: 'baz* podataka',
    recorded: '(prikuplja|sprema)(ju)?; pohranjuj(e|u); biljež(i|e)',
    logging: '(prilikom|pri|tijekom) ~ (posjet|pregledavanj)*; kada? posjetite; (određeni|neki|tehnički) podaci',
    payments: 'plaćanje; uplata; iznos; naknada; članarina; pretplata',
    cookies: 'kolačić(i)?',
    pronouns: 'oni',
    purposes: 'radi; kako bi',
    hyperlinks: 'poveznic(a|e|u)',
    data: 'poda(ci|tke|taka|cima); informacij*',
    identifying: 'identifi*; povezati s (vama|osobom)',
  },
  links: {
    use: '(uvjeti|uslovi|pravila) (korištenja|korišćenja|uporabe|upotrebe)',
    general: 'opći uvjeti; (uvjeti|uslovi) poslovanja',
    sale: 'uvjeti (kupnje|kupovine|prodaje|rezervacije)',
    notice: 'pravn(e|a) (napomen(e|a)|obavijest*)',
    bareTerms: 'uvjeti',
    privacy: 'privatnost*; kolačić*',
  },
};
