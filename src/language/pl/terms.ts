import type { TermsVocabulary } from '../terms-vocabulary.js';

export const pl: TermsVocabulary = {
  code: 'pl',
  commonWords: `i w z na się do nie że jest o a lub przez od po za oraz to dla jego są być może które który ze jak tym
      tego przy bez jeśli naszej naszych ani czy też także niniejszy strony
      regulamin zasady nas naszego naszym można tylko`,
  abbreviations: 'np tj tzw art ust pkt ul nr in sp',
  clauses: {
    lookalikes: `nie (tylko|wyłącznie)
      (decyzj|profilowan|odnow|odnaw|przedłuż|płatnoś|potwierdz|wiadomoś)* (\\S+ )?(zautomatyzowan|automatyczn)*
      (zautomatyzowan|automatyczn)* (podejmowan|decyzj|odnow|odnaw|przedłuż|płatnoś|potwierdz|wiadomoś)*
      nie (jest|są) (zabronion|zakazan)*; nie zabrania*
      (?<=(będą|są|będzie) )przetwarzan* w sposób zautomatyzowany`,
    scraping: `(ze|web)?s(c|k)rap*; crawl*; (ze)?skrob*; eksploracj* (tekst* i )?danych; eksploracj* tekst*
      (ekstrakcj|wydobywani|drążeni)* danych; (za|s)czyt(yw|a)*; drąży*`,
    robots: '(ro)?bot(y|a|u|em|ów|om|ami|ach); pająk*; s(c|k)raper*',
    everyday: 'robot*; pająk*; (ze)?skrob*',
    physical: `dzieci*; trawnik*; ogr(ód|od)*; kuch*; kosz(ąc|en)*; sprzątając*; basen*; akumulator*; gwarancj*; podłog*
      patel*; zęb*; ząb; budowlan*; pojazd*; kod* źródłow*; dekompil*; pływ*; owad*; piwnic*; dezynsek*; ścian*
      oprysk*; deszcz*`,
    automation: `zautomatyzowan*; automatyczn*; automatyzac*; automat(y|ów|em|ami|u)?; maszynow*(?! uczeni*); skrypt*
      programow(o|e|ego); zmechanizowan*; komputerow(e|o|ego)(?= (odczyt|pobier|zbier|kopi|przetwarz|przeszuk))`,
    software:
      '(pomocą|użyciu|użyciem|wykorzystaniem|przez|używa*|stosowa*) (\\S+ )?(oprogramowani|program|narzędz|algorytm)*; oprogramowaniem; program(em|ami); (program|narzędz|oprogramowani)* (do (pobier|zbier|kopi)|pobieraj|zbieraj|kopiuj)*',
    means: 'przez; poprzez; pomocą; użyciu; użyciem; wykorzystaniem',
    bulk: `masow*; systematyczn*; hurtow(o|e|ego); na (dużą|masową) skalę; w dużych ilościach; istotn* częś* ~ baz*
      zbiorcz*; hurtem; na (szeroką|wielką) skalę`,
    wholeSite: `cał(ej|ego|ą|y|ości) (nasz* )?(stron|serwis|witryn|sklep|katalog|baz|asortyment)*
      (znaczn|duż|większ|istotn)* częś*`,
    gathering: 'zbiera*; gromadz*; pozyskiw*; agregow*',
    extraction: 'ekstrak*; wydobyw*; wtórn* wykorzyst*; wyodrębni*; wyciąga*; wydoby(ć|ci*)',
    directories: `katalog(ach|ów|i); (do|w) (\\S+ )?katalogu; katalog* (firm|branż|internet)*; agregator*; porównywar*
      (baz|spis|wykaz|rejestr|wyszukiwar)* (firm|przedsiębiorstw|adresow*)
      (portal|serwis)* (branżow|ogłoszeniow|rezerwacyjn|z opiniami|porównuj|zewnętrzn)*
      (zewnętrzn|inn|własn|obc)* (baz|portal)*`,
    registers: `list(ach|y); spis(ach|ów|u|ie); rejestr(ach|ów); wykaz*; baz(ach)?; portal(ach|i); przewodnik*; informator*
      baz(ie|ę); serwis(ach|ów); platform(ach|y); (inn|obc|zewnętrzn|cudz)* (stron|witryn)*`,
    humansOnly: '(tylko|wyłącznie|jedynie) (dla|przez) (ludzi|człowieka); (tylko|wyłącznie) ręczn*',
    ai: 'ai; si; sztuczn* inteligencj*; uczeni* maszynow*; model* językow*',
    visiting: `dostęp(u|em)?; odwiedz*; przegląd*; przeszuk*; indeks*; monitor*; skanow*; odczyt*; czyta*; wchodz*; odpyt*
      śledz*; przeczes*; sprawdza*; obserw*`,
    taking: `pobier*; pobra*; (s)?kopi*; zbier*; zebra*; gromadz*; pozysk*; ściąg*; wyciąg*; ekstrak*; wydobyw*
      zapisyw*; przechwyt*; agregow*; powiel*; spisyw*; przejm*; archiwiz*
      zaciąg*; zgryw*; (za|prze)pis(yw|uj)*; podbier*; wykrad*; czerp*; zapis(ać|uj*)`,
    using: 'używ*; uży(cie|cia|ć); (wy)?korzyst*; stosow*; pomocą; uruchami*; posługiw*',
    launching: '(nie)?urucham*; (nie)?(w|na)?puszcz*; (nie)?wysył*',
    listing: `doda(w|ć|j|n)*; umieszcz*; umieści*; zamieszcz*; wpis*; (o)?publik*; figurow*; pojawi*; prezent*; włącz*
      tworz*
      wyświetl*; wymieni*; wprowadz*; rejestrow*; ujmow*; uwzględni*; pokaz*; nie(doda|umieszcz|zamieszcz|publik|wpis)*
      wizytów*; profil*`,
    site: 'stron*; serwis*; witryn*; portal*; sklep*; platform*; serwer*',
    content: `treś*; dan(e|ych|ymi); informacj*; zawartoś*; materiał*; zdję*; tekst*; opis*; cen(y|ach)?; ofert*
      baz* danych`,
    facts: `menu; cennik*; jadłospis*; godzin* (otwarcia|pracy); kart* dań; grafik(u|a)? zajęć; kalendarz*
      nasz* (cen|ofert|adres|numer|katalog)*; nasz* dan* (kontaktow|teleadresow|firmow)*; woln* termin*`,
    business: `nasz* (firm|dan|lokal|restauracj|gabinet|salon|hotel|obiekt|działalnoś|nazw|sklep)*; nas
      nie (chcemy|życzymy)`,
    our: 'nasz(a|e|ą|ej|ego|emu|ym|ych|ymi)?; mój; moj(a|e|ej|ego|ą); moi(ch|m|mi)',
    republishing: 'rozpowszechni*; modyfik*; publik*; powiel*; zwielokrotni*; sprzeda*',
    prohibitions: `zabr(ania|onion)*; zakaz*; niedozwolon*; niedopuszczaln*; wzbronion*
      nie ~ (dozwolon|dopuszczaln|uprawnion|mile|akceptow|tolerow)*
      nie (zezwala|pozwala|dopuszcza|wyraża|życzy|zgadza|chcemy|udziela|akceptuj|toleruj)*; wymaga* ~ (zgod|zezwoleni)*
      (tylko|wyłącznie|jedynie) (za|po) ~ zgod*; sprzeciw*; zastrzega* ~~ eksploracj*; stanowi* naruszeni*; blokujemy
      blokowan*; bez ~ zgody; bez ~ (pozwolenia|zezwolenia); trzymaj* ~ (z dala|daleka); nikt nie; uzależnion* ~ zgod*
      odmawiamy; nie mają (naszej )?zgody
      (musi*|należy|trzeba) ~ (uzyska|mieć|poprosi|otrzyma)* ~ (zgod|pozwoleni|zezwoleni)*
      wyklucz*; wymaga* ~ (umowy|porozumienia|licencji|pozwolenia)
      ścigan*; krok* prawn*; przed ~~ prosimy o (kontakt|zgodę)
      bezprawn*(?<=(jest|są) \\S+); nielegaln*(?<=(jest|są) \\S+); nie daj* ~ (prawa|zgody); nie (chcę|życzę)
      kar(a|ę|y|ze) umown*; nie uprawnia*; narusza(ją)? ~ (regulamin|warunk)*; (sprzeczn|niezgodn)* z ~ regulamin*`,
    mustNot: `nie (wolno|może*|mogą|można|należy|powin*|będzie*|ma prawa); (prosimy|proszę) ~ nie*
      nie \\S+(aj|uj|ajcie|ujcie|ać|ować); zobowiąz* ~ nie*; powstrzym*; niekorzystani*; niepodejmowani*
      unika(ć|j*|nie); rezygnuj*; zrzeka*; nie (jest|są) przeznaczon*`,
    negations: 'nie; żadn*; ani; nigdy',
    permissions: `(jest|są) (dozwolon|mile)*; dozwolone; mogą; można; możesz; zezwalamy; pozwalamy; mile widzian*`,
    conditions: `tylko; wyłącznie; jedynie; zgod(ą|y|ę); pozwoleni*; zezwoleni*; zgoda`,
    ownConduct: `(używamy|korzystamy|stosujemy|zbieramy|gromadzimy|przetwarzamy|wykorzystujemy|zapisujemy|oferujemy)
      nie (ponosi*|odpowiada*|gwarantuj*); administrator* ~ (zbiera|gromadzi|przetwarza)
      (serwis|strona|sklep|witryna|serwer) (nie )?(zbiera|gromadzi|zapisuje|pobiera)`,
    personalData: `dan* (osobow|logowania|eksploatacyjn)*; (dan|informacj)* (o )?(innych )?(użytkownik|klient|osob)*
      adres* (e ?mail*|poczty|mailow*|ip); (twoje|twoich|państwa) dan*; hasł*; log(i|ach|ów)`,
    otherUses: `kont(a|o)?; rejestr(ac|ow)*; zamówie*; zamawia*; zakup*; kupow*; bilet*; rezerwacj*; rezerwow*; wysył*
      rozsył*; głosow*; konkurs*; opinii; komentarz*; formularz*; wirus*; licyt*; opinie; recenzj*`,
    harm: 'przeciąż*; obciąż*; zakłóc*; destabiliz*; uszk(o|a)dz*; nadmiern*; spowaln*; atak*; utrudni*',
    connectors: 'któr*; w sposób; mogąc*; w celu; jeśli; jeżeli; powodując*',
    causes: 'ponieważ; gdyż; bo; aby (uniknąć|chronić|zapobiec)',
    aiPurpose: '(do|w celu|na potrzeby|dla) (\\S+ )?(trenow|szkol|uczeni|trening)*',
    obeying: 'przestrzeg*; respektuj*; zgodn*; stosuj*; zezwala*',
    disobeying: 'ignor*; wbrew; nie (przestrzeg|respekt|stosuj)*; omij*; narusz*; niezgodn*',
    exceptions: 'wyjątk*; chyba że; nie dotyczy; o ile; pod warunkiem; poza',
    searchEngines: 'wyszukiwar*',
    examples: 'w tym; w szczególności; zwłaszcza; np; także; również',
    anyPurpose: '(jakimkolwiek|dowolnym|żadnym|innym) celu; cel* komercyjn*',
    conjunctions: 'lub; albo; i; oraz; ani; czy; bądź; ,',
    statements: 'jest; są; może; mogą; ma; będzie; zastrzega',
    references: 'to; tego; taki*',
    following: 'następując*; poniższ*',
    placeholders: 'wkrótce; w (budowie|przygotowaniu)',
    programs: `oprogramowani*; narzędz*; program*; aplikacj*; maszyn(y|a|ę|om|ami)?`,
    database: 'baz* danych',
    recorded: `(jest|są) ~ (zapisywan|zbieran|gromadzon|rejestrowan)*; (zapisywan|zbieran|gromadzon|rejestrowan)* (jest|są); zapisuj(e|ą)
      zbiera; gromadzi`,
    logging:
      '(podczas|w trakcie|w czasie) ~ (wizyty|odwiedzin|korzystania|przeglądania); gdy odwiedzasz; log(i|ach); (niektóre|pewne) (dane|informacje)',
    payments: 'płatnoś(ć|ci); opłat(a|y); kwota; zaliczka; abonament',
    cookies: 'ciasteczk(a|o)',
    pronouns: 'one',
    purposes: 'do; aby; w celu',
    hyperlinks: 'link(i|ów)?; odnośnik(i|ów)?',
    data: 'dan(e|ych|ymi); informacj*',
    identifying: '(z)?identyfik*',
  },
  links: {
    use: `warunki (korzystania|użytkowania); zasady (korzystania|użytkowania)
      regulamin (serwisu|strony|witryny|portalu|korzystania)`,
    general: 'regulamin(y|u)?; ogólne warunki',
    sale: 'regulamin (sklepu|rezerwacji|sprzedaży|zakupów); warunki (sprzedaży|rezerwacji)',
    notice: '(nota|informacje|zastrzeżenia) prawn(a|e)',
    privacy: 'prywatności; rodo',
  },
};
