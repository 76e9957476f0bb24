import type { TermsVocabulary } from '../terms-vocabulary.js';

export const fi: TermsVocabulary = {
  code: 'fi',
  commonWords: `ja on ei tai että se ovat kuin myös jos sekä tämän voi ole mukaan kanssa joka ilman nämä ne tämä jotka
      kaikki eikä saa sen kun mutta vain olla voidaan tulee emme sivuston palvelun asiakas asiakkaan
      ehdot ehtoja koskevat kaikkia kaikille meidän sivustomme kielletty sallittu älä et me sinä niitä näitä siitä jonka aina vuoksi jälkeen ennen hinnat voimme`,
  abbreviations: 'esim mm ym jne ns',
  clauses: {
    lookalikes: `ei (vain|ainoastaan|pelkästään); automa* (päätöksen|päätös|uusi|veloit|maksu|vahvist|lasku)*
      (uusiutuu|jatkuu|veloitetaan) automaattisesti; ei ole kiellet*; robotti(ruohon|imuri|leikkuri|pölyn)*`,
    scraping: `*kaavi(nta|nnan|ntaa|minen|mista|a)*; *kaapi(minen|mista|misen|a); *haravoi*; *louhi(nta|nnan|ntaa|a|mi)*
      s(c|k)r(ap|eip|eipp)*; crawl*; *raapi(minen|mista|a); ryömi*`,
    robots: '*robot(ti|i|e)*; *bot(ti|it|in|te|ei|il)*; *hämähäk*; indeksoij*',
    everyday: 'robot*; *hämähäk*; haravoi*; kaapi*; raapi*; ryömi*',
    physical: `laps*; last(en|a); vauv*; nurmi*; ruoho*; piha*; keittiö*; akku*; takuu*; latti*; pannu*; hamma*; hampa*
      auto(n|a)?; lehd*; lehti*; huone*; lähdekood*
      *ruoho*; *imuri*; *alla(s|ssa)*; *altaa*; uima*; hyöntei*; tuholai*; pes(tä|u)*; torjun*; sate*`,
    automation: `automa(a|t)*; koneellis*; koneellinen; ohjelmallis*; ohjelmallinen; s(k|c)ript*; komentosarj*
      tietokone(pohjai|avustei|istet)*`,
    software: '*ohjelm(alla|illa|istolla|istoilla|ia|istoja); (*ohjelm|työkalu)* avulla; työkalu(lla|illa|ja)',
    meansAfter: 'avulla; käyttäen; käyttämällä; välityksellä',
    bulk: `järjestelmälli*; systemaatti*; massa(lata|kopio|kerä|haku|poimi|na|mitt)*; laajamittai*; suuri* määri*
      joukko(lata|kopio)*; suuressa (mittakaavassa|määrin); massa(lat|keru|tallen)*; laajasti; massahau*`,
    wholeSite: `koko (verkko)?(sivusto|kaup|tietokan|valikoim|tuoteluettelo)*
      (suur|merkittäv|olennais)* os(a|aa|ia|an|ien)`,
    gathering: '*kerä(ä|t)*; *keruu*',
    extraction: 'poimi*; uutta*',
    directories: `*hakemisto*; (yritys|palvelu|puhelin)(luettelo|rekister|tietokan|haku|lista)*; luetteloi(hin|ssa)
      *vertailu(sivu|palvelu|portaal)*; (arvostelu|varaus|kooste|koonti|listaus)(sivust|palvelui|portaal|alust)*
      aggregaattor*; (ulkopuolis|mui|kolman)* (\\S+ )?(tietokan|rekister|portaal)*`,
    registers: `*luettelo(ihin|issa|on); *rekisterei*; *tietokan(toihin|noissa|taan); listoi*; *portaalei*; oppai*
      *alustoi*; *rekisteriin; *portaaliin; (muill|ulkopuolis)* *sivu*`,
    humansOnly: '(vain|ainoastaan) (ihmis*|käsin|manuaalisesti)',
    ai: 'ai; tekoäly*; koneoppimi*; kielimall*',
    visiting: `pääs(y|yä|tä); vierail*; sela(a|u|il)*; indeksoi*; seura(ta|nta|aminen); valvo*; skanna*
      luk(ea|eminen|emista|emiseen); lue; kysely*; läpikäy*; (käy|kä)* läpi; tarkkail*; luke(vat|e); lue(taan|ta)
      massaha(ku|u)*; tarkist*`,
    taking: `*kerä(ä|t|y)*; *keruu*; *kopio*; *lata(a|u)*; lada*; nout*; nouda*; hake(a|mi*); hae; haku; poimi*; tallen*
      koosta*; imuroi*; hak(evat|ee|ek*); ott(aa|a*); ota; kop(ioi|sa)*; vet(ää|ä*); kaapp*; kerää*; jäljen*
      hankki*; hanki(nta|ta)*`,
    using: 'käyt(tö|ön|töä|tää|ä|täminen|tämistä|täen|tämällä|etä); hyödyn*; avulla',
    launching: 'aja(a|ko|minen)?; pääst(ä|ää|äkö); lähet(ä|tää|täkö)',
    listing: `lisä(tä|ä|ämi*|tään|tkö); list(a|oi)*; julkai*; sisällyt*; merki*; näky*; vie(dä|minen); liit*; viemi*; lisää*
      maini*; esit(t|e)*; esiin*; rekisteröi*; tallen*; ilmoit*; lisät*; syöt*; profiil*`,
    site: '*sivu(sto|j|i|t|n|a|l|s)*; *verkkokaup*; palvelu(n|a|sta|ssa|mme)*; palvelin*; palvelim*',
    content: 'sisäl(tö|lö)*; tie(to|do)*; *data*; aineisto*; materiaal*; teksti*; kuv(a|i)*; hin(ta|to|na)*; tuotetie*',
    facts: `ruokalist*; menu*; hinnasto*; aukiolo*; *kalenteri*; valikoim*; hin(tojamme|tamme|tojemme); hintatie*
      yhteystieto(mme|jamme|jemme); osoitteemme; vapai* aik*; vapaat ajat; varaustilan*`,
    business: `(yrity|tieto|ravintol|liikke|liikett|nime|hotell|salon|toimipai|yhteystie)*mme; mei(tä|dät|dän); emme halua
      *yhteystietojen(?<=mme yhteystietojen); emme tahdo`,
    our: 'meidän; *(amme|ämme|omme|emme|imme|umme); (tieto|yrity|hinto|hinnasto|sivu|yhteystieto)*ni',
    republishing: 'levit*; julkai*; muok*; jäljen*; muut(taa|taminen)',
    prohibitions: `kiel(let|lä|to|tä)*; (ei|eivät) ~ (sallit|salli|luvalli|hyväksy|tervetul|oikeu)*
      emme (salli|hyväksy|halua|anna|suostu|toivo); (vaati|edellyt|tarvit)* ~ (lupa|luva|suostumu)*
      (vain|ainoastaan) ~ (luvalla*|suostumuksella*); ilman ~ (lupaa*|suostumus*); luvat(on|onta|ta); pidät* ~~ *louhin*
      estämme; estetään; vastustamme; pi(dä|täkää) ~ (poissa|erossa|loitolla); kukaan ei; ei ole (lupa*|ok|okei); kieltäydymme
      (pyydettävä|saatava|kysyttävä|tulee|täytyy) ~ ~ (lupa*|suostumu*)
      ei (käy|sovi); poissuljet*; emme tahdo; (vaati|edellyt)* ~ (sopimu|hyväksyn)*
      oikeustoim*; kysy* meiltä (ennen|ensin); on (laiton*|lainvastai*); ei (toivo|halua)
      en (halua|salli|hyväksy|anna); sopimussak*; rikko(o|vat) ~ *ehtoj*; *ehtojen vastais*`,
    mustNot: `(ei|et|eivät|ette|eikä|etkä) ~ (saa|tule|voi|pidä); älä; älkää; ethän; olemaan ~ *m(a|ä)tt(a|ä); ettei
      ettet; pidättäyty*; vält(ä|tä)*; luovut; ei ole tarkoitettu`,
    negations: 'ei; eivät; et; emme; eikä',
    permissions: `(on|ovat) (sallit|tervetul)*; saa; saavat; voit; sallimme; tervetul*`,
    conditions: `vain; ainoastaan; luvalla*; suostumuksella*; jos olemme; luva*; lupa*; suostumu*`,
    ownConduct: `käytämme; keräämme; käsittelemme; tallennamme; tarjoamme; (ei|emme) (vastaa|takaa|käytä|kerää)
      ole vastuussa; (sivusto|sivustomme|palvelin) (ei )?(kerää|tallentaa)`,
    personalData: `henkilötie*; sähköpostiosoit*; (käyttäjien|asiakkaiden) (yhteys)?tie*; (käyttäjä|asiakas|loki)tie*
      tieto(si|jasi); eväste*; salasan*`,
    otherUses: `(käyttäjä)?tili(n|en|ä|ejä); rekisteröi*; tila(us|uks|ta|ami)*; ost(aa|o|ami)*; *lip(pu|un|ut)*
      *vara(ta|ami*|usten|uksia|ukset); lähet*; äänest*; kilpailu*; arvon(ta|n)*; lomak*; roskapost*; arvostelu*`,
    harm: '*kuormit*; häiri*; häirit*; vahingoit*; haitta*; haitat*; kohtuut*; liialli*; hidast*; hyökkä*',
    connectors: 'joka; jotka; tavalla; siten; jos',
    causes: 'koska; sillä; (välttä|estä|suojaa)miseksi',
    aiPurpose: '(tekoäly|kielimall|koneoppimi)* ~ (koulut|opet|kehit)*; tekoälykoulut*',
    obeying: 'noudatta(a|vat|en|via|vi*); kunnioit*; mukaisesti; salli*',
    disobeying: 'vastaisesti; vastoin; (ei|eivät) noudata; ohitta*; kiertä*; piittaa*',
    exceptions: 'paitsi; lukuun ottamatta; (ei) koske; poikkeu*; ellei; kunhan',
    searchEngines: 'hakukone*',
    examples: 'mukaan lukien; kuten; esimerkiksi; erityisesti; myös',
    anyPurpose: '(mihinkään|muuhun|kaupalli*) tarkoitu*',
    conjunctions: 'tai; ja; sekä; eikä; ,',
    statements: 'on; ovat; voi; voivat',
    references: 'tämä; se; tällai*; sellai*',
    following: 'seuraav*',
    placeholders: 'tulossa( pian)?; rakenteilla; päivitetään pian; työn alla',
    programs: `*ohjelm*; työkalu*; (tieto)?kone(et|ella|illa|iden|ita)?; sovellu*; *työkalu*`,
    database: '*tietokan*',
    recorded: 'tallentuu; tallentuvat; tallennetaan; kerätään; kirjautuu; kirjataan; kertyy; kerää; tallentaa',
    logging:
      'kun (vierailet|käyt|käytät|selaat); vierail(lessa|un)*; käydessä*; *loki(in|tie*); (tiettyjä|teknisiä|joitakin) tietoja',
    payments: '*maksu(t)?; summa',
    cookies: 'eväste(et)?',
    pronouns: 'ne; se',
    purposes: '*miseen; *(akse|äkse)(si|en|nne)',
    hyperlinks: 'link(ki|it|kejä)',
    data: 'tie(to|do)*',
    identifying: 'tunnist*; yhdistää (sinuun|henkilöön)',
  },
  links: {
    use: 'käyttöehdot; käyttöehto*',
    general: '(yleiset )?sopimusehdot; yleiset ehdot',
    sale: '(toimitus|varaus|myynti|tilaus|peruutus)ehdot',
    notice: 'oikeudelli* (tiedot|huomautus|ilmoitus)',
    bareTerms: 'ehdot',
    privacy: 'tietosuoja*; eväste*',
  },
};
