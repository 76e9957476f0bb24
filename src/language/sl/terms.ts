import type { TermsVocabulary } from '../terms-vocabulary.js';

export const sl: TermsVocabulary = {
  code: 'sl',
  sibling: 'hr',
  commonWords: `in je v na se za da so z s ki ali ne od po pri o kot tudi bo lahko to iz ni ter vse naše naši ta te če
      brez biti smo spletne oziroma
      ti pogoji veljajo vsi vsak smete nas vas naših našega spletno strani prepovedano dovoljeno ker kar tega`,
  abbreviations: 'npr tj oz št čl itd',
  clauses: {
    lookalikes:
      'ne (le|samo); (avtomat|samodejn)* (sprejemanj|odloč|podaljš|obnov|plačil|potrd|sporočil)*; ni prepovedan*',
    scraping: 'strganj*; (po)?strga*; luščenj*; rudarjenj*; podatkovn* rudar*; (iz)?lušči*; rudari*',
    robots: '(ro)?bot(i|e|a|ov|om|ih); paj(ek|k)*; (spletn* )?plazil*',
    everyday: 'paj(ek|k)*; strganj*; (po)?strga*',
    physical: `otro(k|c)*; trat(a|i|e); vrt(u|a)?; kuhinj*; kosilnic*; sesalnik*; tla; tleh; zob*; vozil*; plava*; žuželk*; klet*
      škropl*; dež*; zatiranj*`,
    automation: 'avtomat*; samodejn*; strojn*(?! učenj*); programsko',
    software: '(s|z|pomočjo|uporab*) (\\S+ )?(program|orodj)*',
    means: 's; z; pomočjo; prek; preko',
    bulk: 'množičn*; sistematičn*; v velik* (obsegu|količinah); masovn*; obsežn*; paketn*',
    wholeSite: `cel(o|e|ega|otn*) (naš* )?(splet|trgovin|stran|katalog|baz)*
      (velik|večj|znatn|bistven)* del(a|e|ov)?`,
    gathering: 'zbir(a|at|an|aj)*; pobir*',
    extraction: 'izvleč*; izvlač*; ekstrah*; izpisov*',
    directories: `imenik*; primerjalnik*; (baz|seznam|katalog|regist)* podjetij
      (primerjaln|rezervacijsk|tuj)* (portal|stran|baz)*; (portal|baz)* tretjih`,
    registers: `seznam(e|ih|ov); regist(re|rih|rov); baz(e|ah); katalog(e|ih); vodnik*; portal(e|ih)
      baz(o|i); zbirk*; platform(e|ah); seznam(u)?; drug* (spletn* )?stran(i|eh)`,
    humansOnly: '(samo|le|izključno) (za )?(ljud*|človešk*|ročno)',
    ai: 'ui; umetn* inteligenc*; strojn* učenj*; jezikovn* model*',
    visiting: `dostop(a|u|om|ati|anje|ajte)?; obisk*; brsk*; pregledov*; preiskov*; spremlj*; branj*; brati
      prečes*; preišč*; nadzor*; sled(iti|enje); preverj*; bra(li|la); ber(e|ejo); poizved*`,
    taking: `pren(os|aš|es)*; zbir(a|at|an|aj)*; pridobiv*; zajem*; shranj*; prevzem*; pobir*; črpa*
      kopir*; vle(či|če*|ko*); pober*; pobr*; jeml*; shran*; prepis*`,
    using: 'uporab(a|e|o|i|iti|lja*); pomočjo',
    launching: 'spušč*; zaganj*; poganj*; pošilja*',
    listing: `vključ*; vpis*; uvr(st|šč)*; navaj*; naved*; objav*
      doda*; prikaz*; omenj*; vnaš*; vnos*; vnes*; pojav*; uvršč*; profil*`,
    site: 'stran(i|eh|jo)?; spletišč*; spletn* (mest|trgovin)*; strežnik*',
    content: 'vsebin*; podatk*; besedil*; gradiv*; cen(e|ah)?; ponudb*',
    facts: `cenik*; jedilni*; meni*; (delovn|odpiraln)* čas*; urnik*; koledar*; naš* (cen|ponudb|naslov|kontakt)*
      prost* termin*`,
    business: 'naš* (podjetj|podatk|lokal|gostiln|restavracij|dejavnost|ime)*; ne želimo; nočemo; nas',
    our: 'naš(a|e|i|o|em|emu|ega|ih|im|imi)?; moj(a|e|i|o|ih|ega)?',
    republishing: 'razmnož*; razširj*; spreminj*',
    prohibitions: `prepove*; nedovoljen*; nedopustn*; (ni|niso) ~ (dovoljen|dopustn|zaželen|dobrodoš)*
      ne (dovol|dopušč|soglaš|želimo|strinjamo)*; (zahteva|potreb)* ~ (soglasj|dovoljenj)*
      (le|samo|izključno) (s|z|ob|po) ~ (soglasj|dovoljenj)*; brez ~ (soglasja|dovoljenja); nasprotujemo; kršitev
      nočemo; drži* ~ (stran|proč); nihče; nima* pravice; pogojen* ~ soglasj*; zavračamo; odklanjamo
      (mora*|treba) ~ ~ (soglasje|dovoljenje); izključen*; zahteva* ~ (pogodb|dogovor|licenc)*
      preganja*; preden ~~ (vprašajte|kontaktirajte); (je|so) (nezakonit|protipravn)*; ne želi; nočem; ne želim
      pogodben* kaz(en|ni); krši(jo)? ~ pogoj*; je v nasprotju s ~ pogoj*`,
    mustNot: `ne (sme|smete|smejo|smeš|bo|boste|bodo|more*); ne \\S+(ajte|ujte|ite); vzdrž*; izogib*; odpoveduj*
      (ni|niso) namenjen*`,
    negations: 'ni; niso; noben*; niti; nikoli',
    permissions: `(je|so) (dovoljen|dobrodoš)*; lahko; smejo; dovoljujemo; dobrodoš*`,
    conditions: `le; izključno; soglasj*; dovoljenjem; dovoljenj*; privolit*; odobrit*`,
    ownConduct: '(uporabljamo|zbiramo|obdelujemo|shranjujemo|ponujamo); ne (odgovarja*|prevzema*|jamči*)',
    personalData: `osebn* podatk*; podatk* (o )?(drugih )?(uporabni|strank)*; (e )?(poštn|elektronsk)* naslov*; e naslov*
      vaš* podatk*; piškot*; gesl*`,
    otherUses: `naroč*; nakup*; vstopnic*; pošilj*; glasov*; nagradn*; obrazc*; ocene; mnenj*`,
    harm: 'preobremen*; obremen*; mot(i|ijo|enje|nje); ovir*; škod*; prekomern*; čezmern*; upočasn*',
    connectors: 'ki; na način; z namenom; če',
    causes: 'ker; saj; zaradi',
    aiPurpose: '(za|namen*) (\\S+ )?(učenj|usposablj|urjenj)*',
    obeying: 'upošteva*; spošt*; skladu',
    disobeying: 'nasprotju; ne (upošteva|spošt)*; zaobi*',
    exceptions: 'razen; izjem*; ne velja',
    searchEngines: 'iskalnik*',
    examples: 'vključno; zlasti; predvsem; tudi',
    anyPurpose: '(kakršen koli|kakršenkoli|komercialn*|drug*) namen*',
    conjunctions: 'ali; in; ter; oziroma',
    statements: 'so; lahko; bo',
    references: 'takšn*; tovrstn*',
    following: 'naslednj*',
    placeholders: 'kmalu; v (pripravi|izdelavi)',
    programs: `orodj*; program*; aplikacij*; računalni*; stroj(i|e|em|ev)?; orodij`,
    database: '(podatkovn* (zbirk|baz)|(zbirk|baz)* podatkov)*; zbirk(e|o|ah)',
    recorded: '(shrani|shranjuje|zbira|beleži|zabeleži)(jo)?',
    logging: 'ob ~ obisku; ko obiščete; dnevnišk*; (nekateri|določeni|tehnični) podatki',
    payments: 'plačil(o|a); znesek; članarina; naročnina',
    cookies: 'piškot(ki|ek)',
    pronouns: 'ti',
    purposes: 'za',
    hyperlinks: 'povezav(a|e|o)?',
    data: 'podatk*; informacij*',
    identifying: 'identifi*; prepozna*',
  },
  links: {
    use: 'pogoji (uporabe|rabe)',
    general: '(splošni )?pogoji poslovanja; splošni pogoji',
    notice: 'pravn(o|a) obvestil(o|a)',
    bareTerms: 'pogoji',
    privacy: 'zasebnost*; piškot*',
  },
};
