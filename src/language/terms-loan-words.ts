import type { Concept } from './terms-vocabulary.js';

/** English loan words and names that terms in every language use. */
export const LOAN_WORDS: Partial<Record<Concept, string>> = {
  lookalikes: `chat ?bots?; spam ?(ro)?bots?; bot ?nets?; anti (ro)?bots?; (pub|bar) crawl*; spider ?man; re ?captcha*
    bot (manage*|detect*|protect*|fight)`,
  scraping: `(web|screen|data|content|page|site|price|database) ?(scrap(e|es|ed|p?ing)|crawling|harvesting|ripping)
    scrap(e(?!r)|p?ing)*; crawl(s|ed|ing)?; spider(ing|ed); (data|text|web|content) ?min(ing|e|ed); tdm`,
  robots: `(web ?|software ?|search ?|soft|shop)?(ro)?bots?; (web ?|screen ?)?(crawler*|spiders?|scrapp?er*)
    (data ?miners?|harvesters?); off ?line (readers?|browsers?); headless browsers?; wget; httrack; downloaders?`,
  everyday:
    'scrape(s|d)?; crawl(s|ed|ing)?; spiders?; (ro)?bots?; scrapers?; crawlers?; harvesters?; tdm; s(c|k)ript(s|e|en)?',
  ai: 'llms?(?! (full )?txt); (machine|deep) learning; (chat ?)?gpt; large language models?; gen ?ai',
  robotsTxt: 'robots? txt; robots? exclusion*; crawl delay',
  programs:
    'program(s|m|me|men|mes|mer|met|a|as|mi|i|e|u|em|y|om|ok)?; softw*; algorit*; (c|k)omputer*; automat*; informati(c|q|k)*',
  directories: 'yellow pages; google (maps|business); yelp; trip ?advisor',
  indexing: `(?<!(price|cost|the|an) )index(ed|ing)?(?! (linked|php|html?)); inde(x|ks)(ier|er|ar|at|ad|ac|á|é|ow|ov|ir|oi|le)*
    indizier*; indicizz*; ge(i|ï)ndexeer*; dizine; ευρετηρι*; インデックス`,
  placeholders: 'coming soon; under construction; lorem ipsum',
  site: 'web ?sites?; sites?; apps?; web ?shop*; e ?shop*; servers?; portal',
  content: 'content',
  personalData: 'e ?mails?; cookies?; ip',
  cookies: 'cookies?',
  searchEngines: 'google*; bing(bot)?',
  otherUses: 'spam*; phishing; malware; spyware; virus*; log ?ins?; cheat*; cookies?',
  harm: 'ddos; dos (att?a(c|k|q)|angriff|aanval|útok)*; (attaques?|ataques?|attacc(o|hi)|atak*) (de |di )?dos; denial of service; flood*',
};
