import type { TermsVocabulary } from '../terms-vocabulary.js';

export const hu: TermsVocabulary = {
  code: 'hu',
  commonWords: `a az és hogy nem is vagy egy meg van által el ha csak minden illetve szerint valamint ezek ez nélkül kell
      lehet esetén vagyunk való mint sem amely tilos jelen
      feltételek között után előtt vonatkoznak kérjük mi ön ne már még akkor azt ezt`,
  abbreviations: 'pl ill stb kft bt sz tv ún',
  clauses: {
    lookalikes: `nem (csak|kizárólag); automati* (döntés|megújul|hosszabb|meghosszabb|fizetés|visszaigazol|levon|üzenet)*
      nem (tilos|tiltott|tiltjuk)`,
    scraping: 's(c|z)(k)?rap*; crawl*; *kapar(ás|ni|ja|ó)*; *bányász*; adat(kinyer|arat|lehalász|leszív|halász)*',
    robots: '*robot(ok|ot|tal|okat|okkal|oknak|ja|program)*; bot(ok|ot|tal|okat|okkal|oknak); (kereső|web)?pók(ok)*',
    everyday: 'robot*; bot*; pók*; (le)?kapar*',
    physical: `gyer(ek|mek)*; fű*(?<!fug*); gyep*; kert*; konyh*; medenc*; akkumulátor*; garanci*; jótállás*; padló*
      serpenyő*; fog(at|ak|ászat*); jármű*; szob*; túra*; forráskód*; úsz*; rovar*; pinc*; fal(at|ak)*
      permetez*; irtás*; eső*`,
    automation: 'automat*; gépi(?! tanul*); gépileg; gépesített; s(z)?(k|c)ript*; programozott*',
    software:
      '*(szoftver|program)(rel|mal|ekkel|okkal|es|okat); *(szoftver|program)* (segítségével|útján|által|használat*)',
    meansAfter: 'segítségével; útján; által; révén; használatával',
    bulk: `tömeges*; szisztematikus*; módszeres*; rendszeres* ~ (letölt|másol|kimásol|gyűjt)*; nagy (mennyiség|tétel)*
      nagyüzemi*; nagy számban; ömlesztve`,
    wholeSite: `(teljes|egész) (weboldal|honlap|webáruház|webshop|oldal|webhely|adatbázis|katalógus|kínálat)*
      (jelentős|nagy|nagyobb) rész*`,
    gathering: '*gyűjt(eni|és*|het*|s*)',
    extraction: 'kinyer*; kimásol*; kivonatol*; újrahasznosít*',
    directories: `(cég|szak|üzleti |online |céges )(katalógus|jegyzék|névsor|adatbázis|kereső|lista|tár|nyilvántartás)*
      katalógus(ok*|ba|ban); *címtár*; címjegyzék*; *összehasonlító*; aggregátor*; gyűjtőoldal*
      (értékelő|foglalási|közvetítő) (oldal|portál)*; (külső|más|saját|harmadik) (\\S+ )?(adatbázis|portál)*`,
    registers: `*list(ák|ába|ára|án)*; *nyilvántartás(ok|ba)*; *adatbázis(ok|ba)*; *jegyzék*; *portálok*; kalauz*
      *portál(ra|on|okra|okon); *névsor*; platformok*; (más|idegen|külső) *oldal*`,
    humansOnly: '(csak|kizárólag) (emberi|ember*|kézzel|manuális*)',
    ai: 'ai; mesterséges intelligenci*; gépi tanul*; nyelvi modell*',
    visiting: `hozzáfér*; elér(ni|és*); (meg)?látogat(ni|ás*|hat*); böngész(ni|és*); *indexel*; (meg)?figyel(ni|és*)
      *pásztáz*; *szkennel*; (ki|be|le)?olvas(ni|ás*|hat*); lekér*; bejár*; (át|végig)(fésül|néz|olvas|böngész)*
      *kérdez*; *olvas*; figyel*; feldolgoz*(?<=gépi \\S+); böngész(ik|het*)
      ellenőr*; böngész(ő|ni|ése|ik)(?<! a böngésző)`,
    taking: `letölt*; tölt(se|sön|het*); *másol*; *gyűjt*; kinyer*; (le)?ment(és|eni)*; tárol*; átvé*; átven*; átvesz*
      leszed*; leszív*; lement*
      ment(het|s)*; *szed(ni|het*|je*|és*); *húz(ni|hat*|za*|ás*); *szív(ni|ja*|ás*); tölt(eni|ik|sék); kiír*
      (meg|be)szer(z|ez)*; lehív*`,
    using: '*használ(at*|ni|ja|jon|hat*|ás*|va)?; alkalmaz(ni|ása*|hat*|zon); segítségével; útján; futtat*; igénybe*',
    launching: 'futta*; *enged(jen|ni); ereszt*; küld(jön|eni)',
    listing: `felv(é|e)*; vegy*; *szerepel*; *listáz*; *tüntet*; tüntes*; hozzáad*; közzé*; megjelen*; feltölt*; rögzít*
      *épít*; *említ*; *jelenít*; regisztrál*; *bevi(tel|nni|sz)*; vétel*; helyez*; ve(nni|nné|szi|het*)
      vi(het*|nni|gy*); adatlap*; profil*`,
    site: '*oldal*; honlap*; webhely*; web(áruház|shop|lap)*; portál*; szerver*',
    content: 'tartal(om|m)(a|á|u|h|b|r|o)?*; adat*; információ*; szöveg*; kép(ek|ei)*; fotó*; anyag*; ár(ak|ai)*',
    facts: `étlap*; itallap*; menü*; árlist*; árjegyzék*; nyitvatartás*; nyitva tartás*; órarend*; *naptár*; kínálat*
      áraink*; elérhetőségeink*; címünk*; *árainka*; elérhetőség(ünk|eink)*; szabad időpont*`,
    business: `(cég|vállalkozás|étterm|üzlet|szalon|rendelő|szállod|panzió|nev|adata)*(ünk|unk|ink|ánk|ónk)*; minket
      bennünket; nem (kívánunk|szeretnénk); nem akarunk`,
    our: '*(unk|ünk|ink)*; (adatai|árai|elérhetőségei|cége|vállalkozáso|honlapo|oldala)m(at|et|ról|ra)?',
    republishing: 'terjeszt*; többszöröz*; módosít*; átdolgoz*; közzé*',
    prohibitions: `tilos; (meg)?tilt*; tilal*; nem ~ (megenged|enged|jogosult|járul|kíván|szeretn|tűr|fogad)*
      (engedély|hozzájárulás)* ~ (szükséges|kötött|kell); engedélyköteles; (csak|kizárólag) ~ (engedély|hozzájárul)*
      (engedély|hozzájárulás)* nélkül; fenntart* ~~ *bányász*; szerződésszegés*; letilt*; blokkol*
      tarts* ~ távol; távol tart*; senki; nincs jog*; engedély* ~ függ*; elutasít*; ellenezzük; megtagad*
      nem ~ szívesen; (engedély|hozzájárulás)* (\\S+ )?(kérni|beszerezni)
      kizárt; nem akar*; (szerződés|megállapodás|jóváhagyás)* ~ (szükséges|kell)
      jogi (lépés|következmény|út)*; mielőtt ~~ (kérdezz|egyeztess|kérj)*
      jogellenes(?= $); jogsértő(?= $); nem kér(ünk)?; kötbér*; sérti(k)? ~ *feltétel*; *feltétel* (ütközik|sérti)`,
    mustNot: `(nem|sem) (szabad|lehet|fog); (nem|sem) ~ *h(a|e)t(ó|ő|ók|ők|ja|i|nak|nek|ják|ik)?; ne; tartózkod*; mellőz*
      kerül(je|jék); lemond`,
    negations: 'nem; sem; semmi*; soha',
    permissions: `megengedett; engedélyezett; szabad; engedélyezzük; *h(atják|etik|atnak|etnek); szívesen`,
    conditions: `csak; kizárólag; engedéllyel; engedélyével; hozzájárulás*; engedély*; hozzájárul*; jóváhagy*`,
    ownConduct: `használunk; alkalmazunk; gyűjtünk; gyűjtjük; kezeljük; tároljuk; kínálunk; nem (vállal*|felel*|garantál*)
      felelősség*`,
    personalData: 'személyes adat*; e ?mail ?cím*; (felhasználók|vásárlók|ügyfelek) adat*; süti*; jelsz*; napló*',
    otherUses: `*fiók*; regisztr*; *rendelés*; *vásárl(ás|ni)*; vásárol*; jegy(ek*|et|vásárl*); foglal(ás|ni|ások*|ást)
      *küld*; szavaz*; nyereményjáték*; űrlap*; vírus*; értékelés*; vélemény*`,
    harm: '*terhel*; *zavar*; akadályoz*; károsít*; túlzott*; lassít*; támad*; veszélyeztet*',
    connectors: 'amely*; ami; oly módon; ha',
    causes: 'mert; mivel; elkerül*; védelm*',
    aiPurpose: '(intelligenci|modell|ai)* ~ (tanít|betanít|képzés|fejleszt|tréning)*',
    obeying: 'betart*; tisztelet*; követ*; megfelel*; szerint',
    disobeying: 'figyelmen kívül; megsért*; megkerül*; nem tart*; ellentétes*',
    exceptions: 'kivéve; kivétel*; nem vonatkozik; feltéve; amennyiben',
    searchEngines: 'keresőmotor*; keresők*',
    examples: 'beleértve; ideértve; különösen; például',
    anyPurpose: '(bármilyen|semmilyen|egyéb|kereskedelmi|üzleti) cél*',
    conjunctions: 'vagy; és; illetve; valamint; sem; ,',
    statements: 'van; vannak; lehet; kell; jogosult',
    references: 'ez; ezt; ilyen',
    following: 'következő*; alábbi*',
    placeholders: 'hamarosan; (feltöltés|fejlesztés|szerkesztés|kidolgozás) alatt',
    programs: `szoftver*; *program(ok*|mal|ot)?; (számító)?gép(ek*|pel|es)?; eszköz*`,
    database: '*adatbázis*',
    recorded:
      'rögzül(nek)?; rögzít(i|ik)?; naplóz(za)?; tárol(ja|ódik|ódnak); (rögzítés|tárolás|naplózás)r(a|e) kerül(nek)?; gyűjt(i)?',
    logging:
      '*látogatás(a)?kor; *látogatás(a)? során; böngészés(e)? (során|közben); amikor ~ *látogat*; naplófájl*; (bizonyos|technikai) adat*',
    payments: '*díj(at|ak)?; összeg(et)?; előleg(et)?',
    cookies: 'süti(k)?',
    pronouns: 'ezek',
    purposes: '*(ásá|ésé)r(a|e); céljából',
    hyperlinks: 'link(ek|eket|et)?; hivatkozás(ok|okat)?',
    data: 'adat*; információ*',
    identifying: 'azonosít*; kapcsolható(k)? össze',
  },
  links: {
    use: '(felhasználási|használati) feltételek',
    general: 'ászf; (általános )?szerződési feltételek; üzletszabályzat',
    sale: '(vásárlási|foglalási) feltételek',
    notice: 'jogi (nyilatkozat|közlemény|információk); impresszum',
    bareTerms: 'feltételek',
    privacy: 'adatvéd*; adatkezel*',
  },
};
