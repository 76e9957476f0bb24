import type { TermsVocabulary } from '../terms-vocabulary.js';

export const sv: TermsVocabulary = {
  code: 'sv',
  commonWords: `och i att det som en på är av för med till den har de inte om ett eller kan vi du från ska dessa vår våra
      vårt får utan när vid genom inga ej samt`,
  abbreviations: 'ex bl etc dvs nr kap',
  clauses: {
    lookalikes: `inte (bara|enbart|endast|begränsat till); automati* (beslut|förny|förläng|betal|bekräft|debiter|drag)*
      (förnyas|förlängs|dras|debiteras) automatiskt; inte förbjud*`,
    scraping: '*skrap(a|ar|as|ning*|ade); scrap(a|as); crawl(a|as|ar|ning*); (data|text)utvinning*; spindl(a|ing)',
    robots: `(sök|webb)?robot(ar|en|arna); bot(t)?(ar|en|arna); (webb|sök)?spind(el|lar)*; crawlers?; *skrapor
      skrap(verktyg|program)*; (extraherings|insamlings)(verktyg|program|robot)*`,
    everyday: 'robot*; spind*; skrap(a|ar|as|ade)',
    physical: `barn*; gräs*; trädgård*; kök*; pool*; batteri*; garanti*; golv*; *pann(a|an|or|orna); tand*; tänder*
      bil(en|ar)?; is; rut(a|or)*; rum*; disk*; källkod*
      sim(ma|ning|bassäng|hall)*; *bassäng*; insekt*; skadedjur*; *källare*; vägg*; saner*; regn*`,
    automation: `automati*; maskinell*; s(k|c)ript*; programmatisk*; robotiser*
      icke mänsklig*; dator(iserad|styrd|stödd|baserad)*`,
    software:
      '(med|av|via|genom|använd*) (\\S+ )?(programvar|mjukvar|program|datorprogram|verktyg|algoritm)*; (program|programvara|verktyg) som (hämt|saml|kopier|läs)*',
    means: 'med; via; genom; hjälp av; låta',
    bulk: `systematisk*; mass(nedladd|kopi|insaml|hämt|uttag)*; i (stor|större) (skala|omfattning|mängd)
      stora mängder; i bulk; storskalig*; bulk*`,
    wholeSite: `hela (vår(t)? )?(webbplats|hemsid|sajt|(webb)?butik|webbshop|sid|katalog|databas|sortiment)*
      (stora|större|väsentliga) delar`,
    gathering: '(in)?saml(a|as); *insamling*',
    extraction: 'extraher*; utvinn*; skörda*; utdrag(ning|ande)*; (dra|plocka) ut',
    directories: `*katalog(er|erna|tjänst*|sajt*); (företags|bransch|nät|online|någon )(katalog|register|databas|guide)*
      (jämförelse|omdömes|boknings|samlings|listnings|recensions)(sajt|sid|tjänst|webbplats|portal|plattform)*; aggregator*
      (extern|andra|egna|egen|något)* (register|databas*|portal*)`,
    registers: `söktjänst*; *listor; *register; *guider; *databaser; *portaler; förteckning*
      *databas; *portal; *plattformar; *guide; (andra|externa) (webbplatser|sajter|hemsidor|sidor)
      (en|någon|er|din) katalog`,
    humansOnly: '(endast|bara|enbart) ~ (människor|mänskliga|manuellt)',
    ai: 'ai; artificiell* intelligens; maskininlärning*; språkmodell*',
    visiting: `åtkomst*; komma åt; besök(a|er|as); genomsök*; söka; indexer*; övervak*; bevak*; skann*; läs(a|as|er|ning)
      avläs*; anrop*; tillgång; igenom; spår(a|as|ning); koll(a|ar)?
      massuttag*; *förfrågning*; bearbet*(?<=maskinell \\S+)`,
    taking: `(in|ned)?hämt*; kopi(er)*; (in)?saml(a|as|ar|ing*); *insamling*; *hämtning*; ladda*; nedladd*; extraher*
      lagra*; spara*; utvinn*; tanka*; plocka*; mass(kopi|nedladd)*; dra(r|s)?; ta(r|s)?; sug(a|er); dammsug*; tömma
      avskri*; (in|an)?skaffa*`,
    using: 'använd(a|as|er|ning*)?; nyttja*; hjälp av; kör(a|as)?',
    launching: 'kör(a|as)?; släpp*; skicka*',
    listing: `lägg*; lagd*; list(a|as|ad*|ning*); (upp)?ta(s)?; inkluder*; publicer*; registrer*; för(a|as) in; synas
      finnas; förekomm*; visa(s)?; nämn*; med(tag|ta)*; infog*; presenter*; införa*; profil*`,
    site: 'webbplats*; (hem|webb)?sid(a|an|or|orna|ans); sajt*; webb(shop|butik)*; tjänst(en|er|erna); server*',
    content: 'innehåll(et)?; data; information*; uppgift*; material*; text*; bild*; pris(er|erna); foto*; logo*',
    facts: `meny*; prislist*; öppettid*; sortiment*; schema*; bokningskalender*; lediga tider
      vår(a|t)? (priser|adress|kontaktuppgifter|utbud|telefonnummer)`,
    business: 'vår(a|t)? (företag|verksamhet|uppgifter|restaurang|salong|klinik|butik|hotell|namn)*; oss; vi vill',
    our: 'vår(a|t)?; mina?; mitt',
    republishing: 'sprid*; mångfaldig*; publicer*; ändra*; distribuer*',
    prohibitions: `förbjud*; förbud*; otillåt*; (inte|ej|aldrig) ~ (tillåt|välkom|accepter|önskvär)*
      (tillåter|tillåts|godkänner|medger|samtycker|accepterar|vill|önskar) ~ (inte|ej|ing(en|a|et))
      (kräver|krävs|fordrar) ~ (tillstånd|samtycke|godkännande|medgivande)
      (endast|bara) (med|efter) ~ (tillstånd|samtycke|godkännande|medgivande|överenskommelse)
      utan ~ (tillstånd|samtycke|godkännande|medgivande); motsätter; undanbe*; förbehåll* ~~ *utvinning*; blockera*
      avtalsbrott; inte rätt att
      håll* ~ (borta|undan); ingen (har|får); obehörig att; saknar rätt; förutsätter ~ (tillstånd|samtycke|medgivande); inte (okej|ok)
      nekar; avböjer; vägrar; (måste|behöver) ~ ~ (tillstånd|samtycke|godkännande|medgivande|lov)
      uteslut*; (kräver|krävs) ~ (avtal|överenskommelse|licens)
      beivra*; polisanmäl*; rättsliga åtgärder mot; fråga oss (först|innan); är olaglig*
      (avtals)?vite; ger ~ ingen rätt; (strider|bryter|brott) mot ~ *villkor*`,
    mustNot: `(får|ska|skall|må|bör) ~ (inte|ej|aldrig|varken); (inte|ej) (får|ska); ing(en|a|et) ~ får; att (inte|ej)
      (använd|lägg|kopiera|hämta|samla|skrapa|lista|ta|kör|vänligen) ~ (inte|ej|ing(en|a|et)); avstå*; undvik*
      inte avsed(d|da) för`,
    negations: 'inte; ej; ing(en|a|et); aldrig; varken',
    permissions: `är (tillåt|välkom)*; får; vi tillåter; välkom*`,
    conditions: `endast; bara; enbart; (med|efter) ~ (tillstånd|samtycke|godkännande); om vi; tillstånd; samtycke; godkännande; medgivande; lov`,
    ownConduct: `vi (\\S+ )?(använder|samlar|behandlar|lagrar|sparar|erbjuder); (använder|samlar|behandlar) vi
      ansvarar (inte|ej); inget ansvar; garanterar inte; (webbplatsen|servern) (samlar|lagrar|registrerar)`,
    personalData: `personuppgift*; (e ?post|mejl|mail)adress*
      (uppgifter|information) om (andra )?(användare|kunder|dig|besökare); dina uppgifter; lösenord*; kakor`,
    otherUses: `*konto(n|t)?; beställ*; köp(a|er)?; *biljett*; boka; bokning(ar)?; skicka*; utskick*; röst*; tävling*
      formulär*; skräppost; recension*; omdöme*; *bokning(ar)?`,
    harm: 'överbelast*; belast*; stör(a|s|ning*)?; skada*; orimlig*; överdriv*; attack*',
    connectors: 'som; på ett sätt; i syfte; för att; om',
    causes: 'eftersom; för att (undvika|skydda|förhindra); då',
    aiPurpose: '(för|till|syfte) ~ (trän|utveckl)*; för ai',
    obeying: 'följ*; respekter*; enlighet; enligt',
    disobeying: 'ignorer*; i strid; inte (följ|respekter)*; kringgå*; bryter',
    exceptions: 'undantag*; (för)?utom; gäller inte; såvida; så länge; förutsatt',
    searchEngines: 'sökmotor*',
    examples: 'inklusive; särskilt; exempel*; t ex; även',
    anyPurpose: '(något|annat|kommersiell*) (syfte|ändamål)*; oavsett',
    conjunctions: 'eller; och; samt; ,',
    statements: 'är; kan; har; ska; kommer; vi',
    references: 'detta; det; sådan*',
    following: 'följande',
    placeholders: 'kommer (snart|inom kort); under (uppbyggnad|konstruktion|arbete)',
    programs: `mjukvar*; verktyg*; datorprogram*; program*; dator(er|n)?; maskin(er)?; *verktyg*`,
    database: '*databas*',
    recorded: 'lagras; sparas; samlas; insamlas; registreras; loggas; samlar; lagrar; sparar',
    logging:
      'när du (besöker|använder|surfar); vid (ditt |varje )?besök; *loggfil*; serverlogg*; (viss|vissa|teknisk*) (information|uppgifter|data)',
    payments: 'betalning(en)?; *avgift(en)?; belopp(et)?',
    cookies: 'kak(a|an|or|orna)',
    pronouns: 'de; den; dessa',
    purposes: 'att; för',
    hyperlinks: 'länk(ar)?',
    data: 'data; information*; uppgift*',
    identifying: 'identifier*; (kopplas|spåras) till',
  },
  links: {
    use: 'användarvillkor*; användningsvillkor*; villkor för (användning|webbplatsen)',
    general: 'allmänna (villkor|bestämmelser); regler (och|&) villkor',
    sale: '(köp|boknings|försäljnings|leverans|avtals|medlems)villkor*',
    notice: 'juridisk information',
    bareTerms: 'villkor',
    privacy: 'integritet*; personuppgift*',
  },
};
