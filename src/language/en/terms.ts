import type { TermsVocabulary } from '../terms-vocabulary.js';

const THE = '((the|this|our|its|any|these|such) )?';
const SITE = '(web ?sites?|sites?|services?|platforms?|pages?|apps?|portal)';
const PEOPLE = `(users?|members?|customers?|persons?|people|individuals?|others|visitors?|third part(y|ies)|anyone|guests?|subscribers?|clients?|minors|children|buyers|sellers)`;
const PRIVATE = '(private|account|admin|log ?in|checkout|members? only)';
const BUSINESS = '(business|company|restaurant|cafe|hotel|salon|clinic|practice|shop|studio)';
const DATA = '(information|data|details)';
const TOOLS = `(means|methods?|tools?|systems?|software|process(es)?|devices?|scripts?|program(me)?s?|agents?|technolog(y|ies)|techniques?|mechanisms?|manner|way|fashion|basis|applications?|services?|quer(y|ies)|requests?|access|use|activit(y|ies)|browsers?|clients?|traffic|visits?|code|algorithms?|equipment|procedures?|collection|gathering|extraction|retrieval|download*|copying|search*|monitoring|harvesting|indexing|reading|browsing|capture|querying|analys(is|es)|processing|lookups?|scann(ing|ers?)|gatherers?|collectors?|exports?)`;
const READ = `(access|collect|extract|download|cop(y|i)|read|retriev|gather|harvest|quer(y|i)|index|monitor|search|captur|pull|fetch|brows|visit)(e|es|s|ed|ing)?`;
const MODEL = `(ai|a i|artificial intelligence|machine learning|ml|llms?|models?|algorithms?|neural net*|generative)`;
const ALLOWED = '(allowed|permitted|authori(s|z)ed|permissible|acceptable|tolerated|welcome|licensed|entitled)';
const CONSENT = '(consent|permission|authori(s|z)ation|approval|licen(c|s)e|agreement)';

export const en: TermsVocabulary = {
  code: 'en',
  commonWords: `the of and to or in you any is for that by with not your are this we our be on as will may from
    it at if such these have use which all other its shall must an no a without can us their has`,
  abbreviations: 'inc ltd co corp no nos incl vs mr mrs ms dr st sec art approx llc',
  clauses: {
    lookalikes: `(but )?(is |are |shall )?not (be )?(limited|restricted) to; but not (only|exclusively); not only
      whether or not; (automated|automatic) or not; or not(?= ,); no matter; no (later|more|less) than(?! a human)
      (automated|automatic) (individual* )?(decision*|processing(?! ~ (to|for) (collect|gather|extract|copy|read|obtain)*)(?! of (this|our|the) (web ?site|site|content|pages))|profiling|renewal*|payments?|billing|reminders?|teller)
      (automated|automatic) (telephone|text|sms|e ?mails?|messages?|calls?|dial*|phone|voice|marketing|clearing)
      (tooth|teeth|dental|surgical|fume|dust|kitchen|blackhead|water|air|oil) extraction*; extraction (fans?|hoods?|of teeth)
      extract* ~ (source codes?|passwords?|algorithms?|trade secrets?); password (mining|harvesting)
      (print|download|copy|short|brief|an|any|of|and|or|plant) extracts(?! (data|information|content)); an extract
      spider (veins?|plants?|bites?|webs?|lifts?|cranes?|naev*); crawl ?spaces?; crawling (insects?|bab(y|ies)|pests?)
      robots? (vacuum*|mowers?|lawn*|clean*|arms?|toys?|kits?); not a robot; (ice|paint|tongue|window) scrapers?
      (dents?|scratch*|scuffs?|cuts?|bumps?|bruises?) (, |and |or )?(and |or )?scrap(es?|ing)
      (ai|artificial intelligence) (generated|assisted|powered|features?|assistant); retrieval system
      bulk (orders?|e ?mails?|mail*|messag*|purchas*|discounts?|buy*|sms|unsolicited|commercial|electronic|communications?)
      (unsolicited|junk) (or |and |, )?(bulk|mass); mass (e ?mail*|mail*|messag*|market*|media|destruction)
      non commercial; systematic (risk|review)s?
      (an|after|following|before) (the |your )?extraction(?! (of|tool|method))
      extract* ~ (\\S+ )?(copyright|proprietary|trade ?mark) notices?
      may or may not; ai prohibited use polic*; do not (count|result|constitute|affect|mean|identify|replace|represent); cancel ?bots?; automated (translations?|confirmations?|notifications?)
      crawler (cranes?|excavators?|tractors?|dozers?)
      (kitchen|pool|toy|garden|cleaning) robots?; (metal|plastic|wooden|dough|bench|rubber) scrapers?
      extract(?<=(restricted areas|e ?mail accounts) ~~ extract)
      (prefer ~~ over|instead of|rather than|no need (to|for)) (screen |web )?(scrap|crawl)*
      no (ro)?bots? (were|was) (harmed|hurt|injured)
      page views; extracts (of|from)(?<!(that|which) extracts from); extract (any )?(individual )?(images?|fonts?|audio|files?)(?! (, |or |and )+(data|text|content|information))
      automatically download (and install )?(updates|upgrades); obtained(?<=(tickets|entries|votes|bookings) obtained)
      (?<!(that|which|no \\S+) )(is|are|was|were|gets?) (\\S+ed automatically|automatically \\S+ed)(?! ~ (is|are) | from ${THE}${SITE} )
      directory (assistance|enquir*|services?|structure|tree); (files?|folders?) (or|and|,) director(y|ies); (support|discord|telegram|slack) bots?
      (proxy|cgi|chat) scripts?; directory distributors? ~ list us in the directory`,
    scraping: `mine (any |the |our )?(data|information|content); (mining|harvesting) of (any |the |our )?(data|information|content)
      text (and|or|&) data (min(ing|e)|analysis); data (extraction|gathering|collection) (tools?|methods?|software|techniques?)
      data extraction; (?<=(copy|scrape|harvest|extract|crawl) (, |or |and ))(or )?mine
      automated (use|access) (of|to) ${THE}(${SITE}|system)
      (crawl|scrape|spider) (us|here); automated quer(y|ies|ying); min(e|ing) (the|this|our|any) (web ?)?site
      (trawl|comb|scour|strip|rip|dredg|mine)(s|e|ed|ing|ped|ping)? (through )?(the|this|our|these) ${SITE}`,
    robots: `(site|website) (search )?(and |or )?retrieval applications?; (intelligent|software|autonomous) agents?; web wanderers?
      (site|website|web) (copiers?|rippers?|downloaders?|grabbers?); data (extractors?|gatherers?)
      (electronic|digital) agents?`,
    everyday: '',
    physical: `child*; bab(y|ies); toddlers?; infants?; kids; pets?; dogs?; insects?; pests?; mice; ants; floors?; walls?; pans?; plates?; paint*; ice; wheels?
      tables?; chairs?; furniture; surfaces?; doors?; windows?; skin; knees?; tooth; teeth; dental; surgery; wounds?; facials?; grass; lawns?; slopes?; garden*
      rain; water; pool; batter(y|ies); motors?; blades?; warranty; vehicles?; cars?; vans?; boats?; bikes?; traffic jams?; tunnels?; swim*; kitchen; oven; hob; grill
      fruit; crops?; plants?; honey; grapes; olives; vegetables; berries; timber; soil; toys?; rooms?; cottage; smok*; drink*; eat; straw; part(y|ies)(?<!third \\S+)(?= ,)
      source codes?; decompil*; disassembl*; lanes?; cellars?; lofts?; bugs?; cobwebs?; touch*; farm*; factory; workshop`,
    automation: `(automated|automatic|automation|programmatic|robotic|non ?human|computeri(s|z)ed|scripted|mechani(s|z)ed|machine (based|driven)) (\\S+ ){0,2}${TOOLS}
      (automated|automatic) (, |or |and )(\\S+ ){1,7}${TOOLS}; ${TOOLS} (, )?(whether |that (is|are) |which (is|are) )(manual or )?automated
      (automatically|programmatically) (or \\S+ )?${READ}; ${READ} ((?!and )\\S+ ){0,7}(automatically|programmatically)(?= ($|,|or |and |from |without |by |using |is |are |for |to ))
      automat(e|ing) (\\S+ ){0,2}(access*|use|requests|collection|retrieval|visits?|interactions?|downloads?|browsing)
      (manual*|human) (or|and) (automated|automatic*); (automated|automatic) or (manual|otherwise)
      (by|through|via|using|use|of|with) automation
      (by|through) (a )?machine; (software|program|tool)s? (to|that|which|designed to) (automatically )?(harvest|extract)s?
      (means|method|way|interface)s? other than ~ (\\S+ )?(web |internet )?browsers?
      scripts?
      machine (access|reading|collection|retrieval|queries)
      automated (processing|lookups?|visitors?|readers?|harvest*|calls to); (unattended|automated) (\\S+ )?(process|browser|tool|job)s?; machines(?= (may|must|are|should))
      automated (\\S+ )?(of|on|from) (the|this|our) (web ?site|site)
      mechanically(?= (collect|gather|read|harvest|extract|retriev))
      auto (download|collect|extract|fetch|cop|read|retriev|harvest|brows|index|import)*; (for|by) (computers|machines) to ${READ}
      automated (\\S+ )?(checks?|checking|tracking|comparisons?); artificial agents?
      (?<=(not|never|no ~ (may|shall)) be )(stored|saved|recorded) automatically`,
    software: `(by|with|via|through|using|use|employ|employing|run|running|point) ((means|the aid|the help|the assistance) of )?((a|an|any|some) )?((computer|special|third party) )?(software|program(me)?s?|scripts?|machines?|algorithms?|technical means)
      (software|program(me)?s?|tools?|machines?|apps?|code|extensions?) (that|which|to) ${READ} (our|this|these|prices|data|content); (by|using|with) (a )?(computers?|tools?)(?! (to|that|which) )
      (allow|permit|want|let) (software|program(me)?s|machines|computers) to; (set|have|having|let|letting|send|get|write|build|program|instruct) (a|an|any|your) (\\S+ )?(program(me)?|script|tool|computer|machine)s?
      (anything|something) (that|which) ~ ~ automatically; browser (extensions?|plug ?ins?|add ?ons?)
      (data|information|price) (gathering|collecting|collection|grabbing) (program(me)?s?|scripts?|apps?); devices? (or|,) (\\S+ )?(routine|process|program(me)?)
      us(e|ing) apps (that|which|to)`,
    means: '(by|with|via|through|using|use|(means|aid|help) of)(?! (the|this|of) )',
    meansAfter: '',
    bulk: `systematic(ally)?; in bulk; (bulk|mass|wholesale|large scale) (download*|cop*|reproduc*|duplicat*|gather*|captur*|taking|lifting|export*|import*|remov*|stor*|extract*|collect*|retriev*|data|harvest*)
      en masse; at scale; (substantial|significant) (parts?|portions?|amounts?) of ~ (data*|contents?|listings)
      (contents?|site|data) wholesale
      wholesale(?= (,|$|or|and|is|from|without)); wholesale copying; in (large|great) (quantit*|numbers|volumes?); page (by|after) page; (whole|entire) (price list|catalog*|menu)s?
      methodical(ly)?; routinely (cop|collect|download|extract|retriev)*; (all|most|large parts) of our (listings|pages|products|prices)`,
    compiling: `(creat|compil|build|construct|populat|develop|assembl|establish|generat|mak)(e|es|ing)? (\\S+ ){0,7}(an?|any|own|another|other) (\\S+ ){0,5}(data ?bases?|director(y|ies)|data ?sets?)
      (creat|compil|build|construct|populat)(e|ing) (data ?bases|directories|data ?sets); (creation|compilation) of (an? |any )(\\S+ )?(data ?base|directory)
      (for|in|into) (inclusion in |use in )?(a|any|another|your own) (\\S+ )?directory; catalogu(e|ing)(?= our )`,
    wholeSite: `(whole|entire|complete|full|all of|most of|(large|substantial) (parts?|portions?) of) ((the|this|our) )?((web ?)?site|catalog*|data ?base|shop|stock|inventory|range)
      (site|catalog*) (in its entirety|as a whole)
      (large|big|great|major) (parts?|portions?|sections?|amounts?|chunks?) of`,
    gathering: 'collect(ed|ing|ion)?; gather(ed|ing)?; amass*; aggregat(e|ed|ing|ion)',
    extraction: 'extract(s|ed|ing|ion|ions)?; harvest(s|ed|ing)?; re ?utili(s|z)(e|ation|ing)',
    directories: `director(y|ies); aggregat(or|ors|ion (web ?)?sites?); (listings?|comparison|review|ratings?|booking|delivery|ordering|travel) (web ?)?(sites?|portals?|platforms?|apps?); (listings?|comparison) (services?|engines?)
      (business|company|city|local|restaurant|online|trade) (listings?|guides?|index(es)?|regist(ers?|ry|ries)|data ?bases?|finders?|portals?); (map|mapping) (services?|apps?); lead (lists?|data ?bases?)
      third party (listings?|data ?bases?|portals?|guides?); (listed|a listing|a profile) ~ (elsewhere|anywhere|for us|of us|for our|of our)
      (list|listed|listing|feature|featured) ~ (\\S+ ){0,3}(on|in) (any |an )?(other|another|third party|external|your) (own )?(web ?sites?|sites?|platforms?|apps?|data ?bases?)
      (data|address) brokers?; list compilers?; price (tracking|monitoring) (services?|sites?|tools?)
      (?<=to )list(?= (the|our|this) ${BUSINESS})`,
    registers: `(any|other|your|external|online|public|party|or|and) (lists|registers?|guides?|indexes|portals?|maps?|data ?bases?|catalog(ue)?s?)
      (into|in|to|on) (an?|some|their) (\\S+ )?(list|register|guide|index|portal|data ?base|catalog(ue)?); data ?bases; portals
      (other|third party|external) (web ?)?(sites?|platforms?)`,
    humansOnly: `only (be \\S+ )?(by|for|to) (\\S+ )?humans?( beings| visitors| users| readers| use)?; only (be )?(accessed|viewed|used|read|visited) ~ (manually|(through|with|via|using|in) an? (standard|ordinary|normal|conventional) (\\S+ )?browser); (by|for|to) humans?( \\S+)? only
      (site|website|service|content|pages)s? ~ (accessed|viewed|used) (only|solely) (manually|(through|with|via|using) an? (\\S+ ){0,2}browser)
      only (access|view|use) ~ (manually|(through|with|via|using) an? (standard|ordinary|normal|conventional) (\\S+ )?browser)
      (is|are) (intended |meant |reserved )?for (use by )?human (visitors|users|readers|beings|eyes); only (permitted|authori(s|z)ed|allowed) ~ (machine|automated|programmatic) access
      (anything|any means|any way) (other than|but|except) ~ (\\S+ )?(browser|by hand|manually); (for|by) (real )?people (, )?(and )?not (for |by )?(machines|program*|software|computers|scripts); (by hand|manually) only; only (by hand|manually)
      (anything|anyone) (other than|but|except) (a )?(real )?(humans?|persons?|people)`,
    borderline: `(use|using|access|accessing) (of )?${THE}(web ?site|site)s? for (any )?(\\S+ or )?(commercial|business) (purposes?|use|gain)(?! (, )?and we (have|accept|shall have) no)
      visit(ed)? (, )?(or|and) ~ exploit* (\\S+ ){0,9}for any commercial; commercial use of (the|this|our) (web ?site|site)(?! s | content| material)
      (collect|gather) any (data|information|content) from ${THE}${SITE}`,
    ai: `ai; artificial intelligence; (language|foundation|generative|ml) models?; neural networks?; model training
      train(ing)? (\\S+ ){0,2}(models?|algorithms?); fine tun*`,
    training:
      'for (\\S+ )?training(?! (purposes )?(of )?(sessions?|courses?|staff|and quality|other|people|employees|third|your)); training data*',
    visiting: `access(es|ed|ing)?; visit(s|ed|ing)?; brows(e|es|ed|ing); monitor(s|ed|ing)?; index(es|ed|ing)?; quer(y|ies|ied|ying)
      search(es|ed|ing)?(?! engine); navigat(e|ing); view(ed|ing)?; read(s|ing)?; interact(s|ing)? with; scan(s|ned|ning)?
      connect(ing)? to; contact(ing)? (the|our|this); load(ing)? (the|our|this|any|pages); track(ing)?; travers*; request(ing)? (pages|data|content)
      go(es|ing)? through; look(ing)? at; walk(ing)? (through|the site)
      comb(ing|ed)?; scour*; prob(e|ing); poll(ing)?; sweep*; check(s|ing)?; watch(es|ing)?; tracks; lookups?`,
    taking: `cop(y|ies|ied|ying); collect(s|ed|ing|ion)?; gather*; retriev*; download*; extract*; harvest*; obtain*; acquir*
      captur*; compil(e|es|ed|ing|ation); aggregat*; stor(e|es|ed|ing); cach(e|ed|ing); mirror*; pull(s|ed|ing)?; fetch*; procur*
      reproduc*; tak(e|es|en|ing)(?! any action); min(e|ing); catalogu?(e|ing); archiv(e|es|ed|ing); lift; grab*; sav(e|es|ed|ing)
      duplicat*; replicat*; record(ed|ing)?; pars(e|es|ed|ing); siphon*; strip(s|ped|ping)?; cull(ing)?; export(s|ed|ing)?; import(ed|ing); clon(e|es|ed|ing); amass*; acquisition; ingest*; analy(s|z)(e|ing)
      hoover*; vacuum(ing)? up; trawl*; slurp*; suck(s|ed|ing)?; rip(ping)?; dump(ing)?; skim(ming)?; lift(ed|ing); glean*`,
    using:
      'us(e|es|ed|ing|age); utili(s|z)*; employ(s|ed|ing)?; launch*; deploy*; run(ning)?; operat(e|ing); engag(e|ing) in; conduct(ing)?',
    launching: `run(ning)?; launch*; deploy*; unleash*; point(ing)?; aim(ing)?; loose; dispatch*; send(ing)?
      caus(e|ing)`,
    listing: `add(s|ed|ing)?; list(s|ed|ing|ings)?; includ(e|ed); inclusion; appear*; (re)?publish*; featur(e|ed|ing); enter(ed)?; entry; put; plac(e|ed); show(n)?; display*; submit*; regist*; creat*; leave; keep; import*; feed; fed
      compil*; load(ed|ing)?; stor(e|ed|ing); mention*; nam(e|ed|ing)(?= us); insert*; incorporat*; post(ed|ing)?; sign us up
      profiles?`,
    site: 'services?; platforms?; (web ?)?pages?; systems; domain; marketplace; store',
    content: `contents?; data; information; materials?; listings?; prices; pricing; texts?; images?; data ?bases?; reviews
      articles; photo*; descriptions?; anything; pictures?; logos?; videos?`,
    database: 'data ?bases?; (substantial|insubstantial) (parts?|portions?); repeated',
    facts: `menus?; (price|wine|treatment|product|stock|service) lists?; (opening|business|trading) (hours|times); time ?tables?; catalog(ue)?s?; our availability; floor plans?
      (booking|reservation|appointment) (calendars?|pages?|diary|systems?|engine|slots?); our (\\S+ )?(prices|rates|hours|tariffs?|schedules?|calendar|shop|range|stock)
      our (business |company |contact )?(details|address(es)?|(tele)?phone numbers?); our (business|company|contact) (information|data); online (shop|store)
      our(?<=(scrape|scraping|crawl|crawling|harvest|harvesting|spider) our)
      our (\\S+ )?(inventory|listings|offers|fees)`,
    business: `(our|this|my) (business|company|firm|name|practice|clinic|salon|restaurant|cafe|hotel|shop|studio|premises|details|information|data|establishment|surgery); (list|add|include|feature|put|leave|keep|enter) (us|me); (we|i) ~ (\\S+ )?((be|being) (listed|included|added|featured|in|on)|appear); (listing|profile|page|entry) (of|for|about) us
      we ~ opt(ed)? out; (remove|delist|take) us; this (guest ?house|inn|pub|bar|store|gym|school|garage|property|venue)
      list the ${BUSINESS}`,
    our: 'our; us; my',
    republishing: `reproduc*; (re)?distribut*; (re)?publi(sh|cat)*; modif*; adapt*; (re)?sell; sold; transmi*; translat*; display*
      broadcast*; licen(s|c)e*; alter*`,
    prohibitions: `prohibit(s|ed|ion|ions)?; forbid(s|den)?; ban(s|ned)?; barred; disallow(s|ed); disallow(?= \\S); impermissible; off limits; outlawed
      (not|never|nor|neither|t) (\\S+ ){0,2}${ALLOWED}; (no|none|nothing|nobody) ~~ (is|are|be) (\\S+ )?${ALLOWED}
      (not|never|t) (\\S+ )?(allow|permit|authori(s|z)e|tolerate|condone|consent|grant|give (you )?(permission|consent)|want|accept)
      (is|are|be|deemed|considered) (\\S+ ){0,2}(unauthori(s|z)ed|unlawful|illegal|unacceptable|excluded)
      (licen(c|s)e|permission|rights?|grant|use) ~ (does|do|shall|will) not (include|extend|cover); (licen(c|s)e|permission|rights?|grant) ~ excludes; draw the line at
      (requires?|needs?|subject to|conditional on|(must|have to|need to) (first )?(obtain|get|have|seek|request|ask)) ~ (\\S+ )?${CONSENT}
      must (first )?ask; only (\\S+ ){0,3}(with|after|upon|under|if|once|when|where) ~ (\\S+ )?${CONSENT}; only ~ if we ~ agree*
      (constitutes?|is|are|be|as|considered|deemed|amounts? to) (an? )?(\\S+ )?(breach|violation|misuse|abuse|infringement|trespass|theft)
      (violates?|breach(es)?|against) (these|this|our) (terms|agreement|rules|polic*)
      (will|may|shall) be (\\S+ )?(blocked|prosecuted|pursued); (results? in|leads? to|grounds for) ~ (termination|suspension|legal action|blocking)
      (right to|will|may) (block|ban); (object|objects) to; opt(s|ed)? out of (\\S+ ){0,2}(text|tdm|data mining|ai)
      reserves? ~ (\\S+ ){0,9}(text (and|or|&) data mining|tdm); (mining|tdm) ~~ (is|are) (\\S+ )?reserved; rights (are )?reserved , including
      no (right|licen(c|s)e|permission); (unacceptable|improper|restricted) (uses?|conduct|activit*|behaviou?r); misuse includes
      (use|usage|licen(c|s)e|user|general) restrictions; restrictions on use; don ts
      (suspend|terminate|close|block) ~~ if (you|we (\\S+ )?(detect|suspect|believe|find))
      keep out; stay (away|out)
      (zero|no) tolerance; not at liberty; (outside|beyond) ~ (rights?|licen(c|s)e|permission); grounds for ~ (block|ban)
      (get|obtain|seek|ask for) ~ ${CONSENT} (first|before); needs? our (ok|okay|go ahead); (misuse|abuse) (means|is); conditional (up)?on (your )?not; unwelcome
      (abuse|misuse|violations) (includes?|such as); (ends?|terminates?|revoked|void) ~ if you; rights? against
      (needs?|must|has) (to )?be (agreed|approved|authori(s|z)ed|licensed); (we ll|we will|we may) (block|ban)
      (not|t) (wish|like|appreciate|welcome|agree to (be|being|the|any|our|having)); (would|d) (rather|prefer) ~ not; (refuse|decline)s? (consent|permission|to be|all|any); opt out of (all|any|being); (leave|keep) (us|our \\S+) (out|off); hands off
      (not|t) (ok|okay|fine|on(?= $))
      (needs?|requires?|get|without) ~ (go ahead|ok|okay|say so|blessing); reserves? (all|its|our|the) rights? in respect of; keep ~ (away|off)
      refuses? (the|to have|to let); (not|t) have our (consent|permission); withh(o|e)ld* ~ ${CONSENT}
      opted out of; precondition
      (is|are) (\\S+ )?(denied|refused|ruled out); (legal action|sue|prosecute) ~ (against|anyone); dim view
      (ask|contact|consult|check with|talk to) (us|the \\S+) (first|before|beforehand|in advance)
      contractual penalt*; (not|t) entitle; (gives?|grants?|confers?) (you )?no right
      (outside|beyond) (the )?permitted use; (contraven|infring)(es?) (these|this|our) (terms|conditions)`,
    mustNot: `(may|must|shall|will|should|can|would|to) (also |further |therefore |specifically |expressly )?(not|never|neither)
      (?<=(^|,|you|please|and|but|so|users|they|customers|members|visitors) (\\S+ly )?)do not
      cannot; (can|don|won|mustn|shouldn|shan) t; not to; not (, )?~ (\\S+ ){0,9}to(?= $); ll not
      (shall|will|may|must) , (\\S+ ){1,14}, not; (refrain|abstain|desist)* from; avoid \\S+ing; never; nor (may|shall|will|must|can)
      (in|under) no (event|case|circumstances?|way); at no time; no (one|person|user|party|part|portion|content|visitor|material|data)s? ~~ (may|shall|can|must)
      (nobody |no (\\S+ ){1,6})(may|shall|can); (neither|none of) ~~ (may|shall|will); nothing ~~ (may|can|is to) be; agrees? (\\S+ ){1,3}not
      you neither; (no one|nobody) (has|is); not (intended|meant) for`,
    negations: 'no; not; nor; never; neither; without (\\S+ ){0,4}(consent|permission)',
    permissions: `(is|are) (\\S+ )?(allowed|permitted|permissible|welcome|fine|free|encouraged); (you|they|crawlers|bots|robots|engines) (may|can)
      we (allow|permit|welcome|grant); feel free; may be (used|accessed|crawled|indexed); grants? ~ (\\S+ ){0,5}permission
      may (hyper)?link`,
    conditions: `only; (solely|exclusively) (for|by|to) (\\S+ )?search engines; (with|after|given|once|have) ~ ${CONSENT}; if (you ask|we agree); (nobody|no one) else; no others?; licensed
      permission; consent; arrangement; approval; authori(s|z)ation; say so; ask (us|first)`,
    ownConduct: `we ((do|will|shall|may|can|might|also|not|never|don t|won t|\\S+ly) ){0,3}(use|uses|employ|collect|gather|monitor|scan|obtain|process|crawl|scrape|train|store|help)(?! ~ to (block|stop|prevent|keep|ban))
      we (\\S+ly |also )?(offer|provide|build|sell|share); we (may|can|will)(?= $)
      (not|cannot|never|no|nor) (be |held |accept |take |assume )?(held |any )?(liable|responsible|liability|responsibility)
      no control; (not|cannot|t) (\\S+ )?(guarantee|warrant|promise|prevent|control|ensure)
      your (personal )?(data|information|content) (will|is|are|shall) (not|never); (authori(s|z)e|allow|permit|grant) us
      (if|when|where) you (do not|don t|cannot); our (own )?(crawlers?|bots?|robots?|spiders?|scrapers?)(?! (txt|exclusion|file))
      our (servers?|systems?|software|host*) (\\S+ )?(collects?|logs?|records?|stores?); does not (use|engage|sell|scan|collect|train|employ|perform)
      (not|t|never) (prohibit|forbid|ban|object to|block|mind); (is|are) not (prohibited|forbidden|banned); (not|t) (need|require) ~ ${CONSENT}
      nothing ~~ (prevents?|restricts?|prohibits?); (you|hereby) grants? ~ (\\S+ )?the right; (?<=^ )do you use; does not \\S+ly (monitor|review)
      (analy(s|z)e|scan|process|review) your (content|data|messages)`,
    visitor: 'you; users?; visitors?; members?; customers?; anyone; nobody; no one',
    merchant:
      'merchants?; sellers?; vendors?; suppliers?; (contract(ing|ual) )?partners?; affiliate; advertisers?; resellers?; dealers?',
    personalData: `(${DATA} |content (or|and) ${DATA} )(\\S+ ){0,5}(about|of|on|regarding|concerning|from|relating to|belonging to) (\\S+ ){0,3}${PEOPLE}
      (personal(ly)?|private|contact|account|identifying|${PEOPLE}) (s )?((identifiable|identifying|account|contact|personal|or \\S+) )?(${DATA}|lists?|profiles?)
      e ?mail address*; addresses; (phone|telephone) numbers; user ?names; passwords; credentials; pii; lists? of ${PEOPLE}
      your (personal )?(data|information|content|files|profile)
      (?<!(or|and) )${PRIVATE} ((or|and) ${PRIVATE} )?(pages?|areas?|sections?)
      (user|member) director(y|ies); director(y|ies) of (users|members); screen names`,
    source: `(whose|their|such|that|those|said) ${DATA}
      (from|on|of|via|through|in|within|at|use|using) ${THE}(\\S+ )?${SITE}`,
    otherUses: `(?<!(close|suspend|terminate|delete|block|ban|of) (your|the) )accounts?; regist(er|ered|ering|ration)*; sign ?ups?; post(s|ing)?; submit*; submissions?; upload*; send(ing)?; messages
      vot(e|es|ing); entr(y|ies); enter(ing)?; purchas*; buy(ing)?; orders?(?! to); tickets?; bid(s|ding)?; book(ing|ings)?; reservations?
      click*; impressions; inflat*; manipulat*; likes; followers; play(ing)?; games?; gameplay; bets?; wager*; trad(e|es|ing)
      comments; forms?(?! of| or); worms?; trojan*; malicious; unsolicited; marketing; solicit*; returned; refund*; warranty
      (circumvent|evad|bypass|exceed|avoid)* ~ (limits?|quotas?|allowances?|restrictions|fees); check ?out; rewards?; referrals?
      (plac|insert|publish|list|creat|add|generat|renew|relist)(e|ing)? (\\S+ )?(ads|adverts?|advertisements|listings|items|reviews|friends|content|traffic); contests?; sweepstakes; surveys?; ratings; participat*
      shared (hosting )?servers?; hosting (accounts?|plans?); irc; posted; placed; written by; communicat(e|ing) with`,
    harm: `more (\\S+ ){0,2}(requests?|messages|traffic|quer*); faster than; than a human; overload*; overburden*; burden*; overwhelm*
      (unreasonabl|disproportionat|excessiv|undue|heavy|abusiv|aggressiv)*; disrupt*; interfer*; impair*; damag*; degrad*; harm(s|ful)?
      disabl*; slow*; (adversely|negatively) (affect|impact)*; attack*; strain*; crash*; exceed*; high (rate|volume|frequency)
      send(ing)? (\\S+ ){0,2}(spam|unsolicited); spamming; excessively
      vulnerabilit*; harass*; hack*
      number of requests; more (frequently|often) than`,
    connectors: `that; which; so as to; in (a|any|such a) (manner|way|fashion); to the (extent|point); if; where; at (a )?(rates?|speeds?|volumes?)
      (designed|intended|likely) to; (in order )?to(?= (overload|overburden|disrupt|interfere|impair|damage|attack|flood|harm|send|disable|overwhelm|degrade)); so
      for (the )?purposes? of; for(?= (spamming|sending))
      (for|to)(?= (vulnerab|security vulnerab|harass|hack|test))`,
    causes: `to (prevent|avoid|protect|stop|reduce); because; as (it|this|they); (?<=, )which; (slows|strains|overloads|harms|damages) ~ and (is|are)`,
    aiPurpose: `(to|for|in|of) (\\S+ ){0,4}(train|develop|build|creat|improv|fine tun|feed|teach|ground)* (\\S+ ){0,7}${MODEL}
      (for|into|as|in connection with) (\\S+ ){0,3}(ai|artificial intelligence|machine learning|llms?|model training|training)`,
    aiAgents: `(ai|artificial intelligence|llm|machine learning) (training |model |data )?((web )?crawlers?|(ro)?bots?|scrapers?|spiders?|agents?|systems?|companies|models?|crawling|scraping)( (and|or) (crawlers|bots|scrapers))?`,
    otherSites: `(third party|other|external|another|someone else s|other people s) (web ?sites?|sites?|web propert*)
      third party (pages|sources)(?! (on|of|in|within) )`,
    robotsTxt: 'robots? (file|meta|directives?|protocol|rules|instructions)',
    obeying: `obey*; respect*; follow*; compl(y|ies|iant|iance|ying); honou?r*; abid*; adher*; observ*; (in accordance|in line|consistent) with; according to; permit*; allow*; authori(s|z)*; (set out|specified|described|provided) in`,
    disobeying: `in (violation|breach|contravention) of; contrary to; against; ignor*; disregard*; violat*; bypass*; circumvent*; without; not (\\S+ )?(compl|obey|respect|follow|honou?r|abid|adher|permit|allow)*; fail*; inconsistent; beyond; outside; disallow*; excluded
      not (in accordance|in line|consistent) with`,
    exceptions: `except*; unless; other than; (does|do|shall) not apply; exempt*; notwithstanding; however; provided; (as|so) long as; save`,
    searchEngines: 'search engines?; google*; bing*',
    examples: 'includ*; such as; for example; e g; in particular; especially; particularly; notably; whether',
    anyPurpose: `for any (other )?(purpose|reason|use)s?(?! (of|related|connected)); (any|or|and) (for )?other (commercial )?purposes?; whatever the purpose
      compet(e|ing|itive|itor)*; (for|or) commercial (purposes?|use)`,
    conjunctions: 'or; and; nor; ,',
    anotherAct: `but; however; although; whereas; , to spam
      (or|and|nor) (to |otherwise )?(tak(e|ing) any|do any*|engag(e|ing) in|act in|perform any|in any (other )?(way|manner)|carry out)
      (or|and|nor) (to )?(us(e|ing)|employ) (any|a|an|the|our|it|them|its|such|this|content)
      (or|and|nor) (to |otherwise |attempt to )?(impos(e|ing)|introduc(e|ing)|transmit|violate|bypass|circumvent|ignore|interfere|disrupt|overload|frame|reverse)
      (and|nor) (you|users|may|shall|will|must) ~ (not|you)
      because; since; as (this|it|they|doing); (?<!(you|they|we|that|which|who|please|and|or|,|^) )do not`,
    statements: `(?<=(^|,) (\\S+ )?)(we|you); (?<!(we|you|they) )(is|are|was|were|may|can|will|shall|must|has|(?<!^ )have|does)
      (?<=\\S )(uses|reserves|provides|offers)`,
    references: `do(ing|es)? (so|it|this|that); such; this is; that is; these are; block (it|them); any other (means|way|method)`,
    elaborations: `(this|that|which|these) (\\S+ )?(includes?|covers?|means|extends|applies); (examples|such \\S+) (\\S+ ){0,3}includes?; including; the same (applies|goes); for example; in particular`,
    following: 'following; as follows; below; (any|none) of these(?= $); these things',
    placeholders: `(will be|to be) (added|published|available|posted|updated) (here )?(soon|shortly); check back (soon|later); being (written|prepared|drafted); (terms|text|content) (go|goes) here`,
    programs: `tools?; machines?; apps?; code; extensions?; plug ?ins?; add ?ons?
      devices?(?= (or|and|,) ); routines?; any applications?`,
    recorded:
      '(is|are|be|gets?) ~ (stored|saved|logged|recorded|collected|gathered|captured); collects; stores; logs; records; gathers',
    logging:
      '(when|whenever|as|each time) you (visit|browse|use|access); during your visit; log files?; (certain|technical) (data|information)',
    payments: 'payments?; fees?; deposits?; balance; amount; subscriptions?; rent',
    pronouns: 'they; it; these',
    purposes: 'to; for',
    hyperlinks: '(hyper)?links?',
    definite: 'the; this; such',
    data: 'data; information',
    identifying: 'identif*; (linked|traced) (back )?to you',
  },
  links: {
    use: `terms (& |and )?(conditions )?(of|for) (web ?site |site )?(use|usage|access); conditions of (web ?site |site )?use; terms of services?
      (web ?site|site|web|online|usage|user|visitor) (use |usage )?(terms|conditions|agreement|t ?(& )?cs?); terms ?of ?(use|service)
      use of (this |our |the )?(web ?site|site)`,
    general: `terms? ?(&|and|n|amp|,)? ?conditions?; ts? ?(&|and|n) ?cs?; (general|legal|standard|service) (terms|conditions); gtcs?
      (acceptable|fair) use( policy)?; conditions (& |and )?terms`,
    sale: `(terms|conditions) (of|for) (sales?|business|trade|trading|booking|hire|purchase|supply|carriage|engagement|stay)
      (booking|sales?|trading|hire|rental|business|purchase|membership|reservation|customer|client|payment|delivery) (terms|conditions)`,
    notice:
      'legal (notices?|information|info|disclaimers?|statements?|stuff|disclosures?|notes?); site notice; (web ?site|site) disclaimer',
    bareTerms: 'terms; tos; tou; tcs; t cs?; (small|fine) print',
    bareNotice: 'legals?; imprint; disclaimers?; copyright (notice|policy|statement); (site|website) polic(y|ies)',
    filler: `our; the; and; &; ,; read; view; see; full; here; click; download; pdf; web ?site; site; page; polic(y|ies); notices?; of; use
      statement; legal; disclaimers?; copyright; en; html?; php; aspx?`,
    privacy: 'cookies? terms(?! (of|and|&)); terms of privacy; privacy; cookies?; data protection; gdpr',
    articles: `blogs?; news; posts?; articles?; products?; glossary; dictionary; tags?; categor(y|ies); collections; wiki; forums?; how; why; what
      templates?; generator; explained; guide; drafting; tips; in terms of; to terms with`,
  },
};
