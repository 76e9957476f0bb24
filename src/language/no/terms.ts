import type { TermsVocabulary } from '../terms-vocabulary.js';

export const no: TermsVocabulary = {
  code: 'no',
  sibling: 'da',
  commonWords: `og i å at det er en til på de av for med den ikke som et eller har kan vi du ved fra skal vil om disse
      våre vår vårt uten etter hvis være bli oss deg noen
      vilkårene gjelder nettstedet bruk seg også`,
  abbreviations: 'eks bl jf evt nr inkl ca mv',
  clauses: {
    lookalikes: `ikke (bare|begrenset til); automati* (avgjørelse|forleng|bekreft|trekk)*
      (forlenges|trekkes|belastes) automatisk`,
    scraping: '*skrap(e|es|er|ing*|et); (data|tekst)(utvinning|uttrekk|graving)*',
    robots: `(søke|nett)?robot(er|en|ene); bot(er|ene); (søke|nett)?edderkopp*; *skrapere; skrape(verktøy|program)*
      (uttrekks|innsamlings)(verktøy|program|robot)*`,
    everyday: 'skrap(e|es|er|et); bot(er|en)?',
    physical: `barn*; gress*; plen*; hage*; kjøkken*; basseng*; *panne*; tann*; tenner; rom(met)?; kroner; gebyr*; parker*
      røyk*; *basseng*; *kjeller*; vegg*; bekjemp*`,
    automation: 'maskinell*; data(styrt|basert|maskinell)*',
    software: '(med|av|via|bruk*) (\\S+ )?(program|dataprogram|verktøy)*',
    means: 'med; via; gjennom; hjelp av; la',
    bulk: 'masse(nedlast|innsaml|innhent|uttrekk)*; i (stor skala|stort omfang); store mengder; storskala*; stor stil',
    wholeSite: `hele (nettsted|nettside|nettbutikk)*; (store|større|vesentlige) deler`,
    gathering: 'saml(e|es); *innsamling*; innhent*',
    extraction: 'uttrekk*; utvinn*; trekke ut; høsting; trekk(e|es|er)? (\\S+ )?ut; høste*',
    directories: `(bedrifts|bransje|nett)(katalog|regist|database|guide|oversikt|portal)*; katalogtjeneste*
      (sammenlignings|sammenliknings|anmeldelses|bestillings|oppførings|opplysnings)(side|nettsted|tjeneste|portal|plattform)*
      (noe|noen) (regist*|katalog*)`,
    registers: `søketjenest*; *oversikt*; *plattformer; (andre|eksterne) (nettsteder|nettsider)
      (en|deres|din) katalog`,
    humansOnly: 'bare ~ (mennesker|menneskelige|manuelt)',
    ai: 'ki; språkmodell*',
    visiting: `tilgang*; besøk(e|er|es); gjennomsøk*; overvåk*; skann*; (av)?les(e|es|er|ing); aksesser*
      gjennom(gå|trål)*; sjekk*; avles*; innles*; masseuttrekk*; forespørs*; går gjennom`,
    taking: `innhent*; innsaml*; *innsamling*; *innhenting*; last(e|es|er)?; nedlast*; uttrekk*; masse(nedlast)*
      trekk(e|er|es)?; ta(r|s)?; tapp*; avskri*`,
    using: 'bruk(e|es|er|en)?; hjelp av; kjør(e|es)?',
    launching: 'kjør(e|es)?; slipp(e)?',
    listing: `legg*; lagt; oppfør*; før(e|es|t); inkluder*; publiser*; opprett*; stå
      nevn*; inngå*; tas med; ta med; vis(e|es)`,
    site: `nett(sted|side|butikk)*; sidene`,
    content: 'innhold*; informasjon*; opplysning*; bilde*; prisene',
    facts: `meny*; åpningstid*; bestillingskalender*; ledige timer
      vår(e|t)? (priser|adresse|kontaktopplysninger|kontaktinformasjon); prisene våre`,
    business: `vår(e|t)? (bedrift|virksomhet|firma|opplysninger|restaurant|salong|klinikk|butikk|hotell|navn)*
      (bedrift|virksomhet|firma|opplysning|restaurant|salong|klinikk|butikk|hotell|navn)* vår(e|t)?; oss`,
    our: 'vår(e|t)?; mine?; mitt',
    republishing: 'gjengi*; publiser*; endre*; spre*',
    prohibitions: `forby*; (ikke|aldri) ~ (tillat|lov|aksepter|ønske)*
      (tillater|tillates|godtar|aksepterer|gir|vil) ~ (ikke|ingen); krever ~ (tillatelse|samtykke|godkjenning|avtale)
      (kun|bare) (med|etter) ~ (tillatelse|samtykke|godkjenning|avtale); uten ~ (tillatelse|samtykke|godkjenning|avtale)
      motsetter; reserverer oss; blokker*; ulovlig(?= å)
      hold* ~ unna; uberettiget til; ikke (rett|anledning|adgang) til; ikke greit; forutsetter ~ (samtykke|tillatelse)
      avviser; nekter; la være; (må|trenger) ~ ~ (tillatelse|samtykke|godkjenning); utelukket; uønsket
      rettsforf*; anmeldt; spør oss; konvensjonalbot; (bryter|strider mot|brudd på) ~ *(vilkår|betingelser)*`,
    mustNot: `(kan|får) ~ (ikke|aldri|verken); ikke (å|bruk|legg|kopier|hent|samle|skrap|før|last|oppfør)
      (bruk|legg|vennligst) ~ (ikke|ingen); avstå*; unnlat*; unngå*; avkall; ikke (ment|beregnet) (for|på)`,
    negations: 'aldri; verken',
    permissions: 'er (tillatt|lov); kan; vi tillater',
    conditions: `bare; (med|etter) ~ (tillatelse|avtale); tillatelse; godkjenning; godkjennelse`,
    ownConduct: `vi (\\S+ )?(bruker|benytter|samler|lagrer|tilbyr); (bruker|samler) vi; (nettstedet|nettsiden) (samler|lagrer)`,
    personalData: `personopplysning*; e ?postadresse*; (opplysninger|informasjon) om (andre )?(brukere|kunder|deg)
      dine opplysninger; passord*; informasjonskaps*`,
    otherUses: '(opp)?kjøp(e|er)?; reservasjon*; utsend*; avstem*; konkurranse*; skjema*; søppelpost',
    harm: 'overdrev*; angrep*',
    connectors: 'på en måte; for å; til å; dersom',
    causes: 'ettersom; for å (unngå|beskytte|hindre)',
    aiPurpose: '(til|for) ~ (tren|opptren|opplær|utvikl)*',
    obeying: 'samsvar; henhold',
    disobeying: 'bryter',
    exceptions: 'unntak*; unntatt; bortsett; gjelder ikke; med mindre; så lenge; forutsatt',
    searchEngines: 'søkemotor*',
    examples: 'inkludert; særlig',
    anyPurpose: '(noe|annet|kommersiel*) formål; uansett',
    conjunctions: '',
    statements: 'blir',
    references: 'slik*',
    following: '',
    placeholders: 'under (oppbygging|arbeid|utvikling)',
    programs: `verktøy*; dataprogram*; programvare*; *verktøy*; (data)?maskin(er)?`,
    recorded: 'samles; innsamles; innhentes; loggføres; samler; lagrer',
    logging: 'når du (besøker|bruker); ved (hvert )?besøk; *loggfil*; (visse|enkelte|tekniske) opplysninger',
    payments: 'beløp(et)?; *avgift(en)?',
    cookies: 'informasjonskaps*',
    purposes: 'å; for',
    hyperlinks: 'lenke(r)?',
    data: 'opplysning*; informasjon*',
    identifying: 'identifiser*; spores tilbake; knyttes til',
  },
  links: {
    use: 'bruks(vilkår|betingelser); brukervilkår; vilkår for bruk',
    sale: '(kjøps|bestillings|avtale)(betingelser|vilkår)',
    privacy: 'personvern*',
  },
};
