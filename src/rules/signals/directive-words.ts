import { being, holding, startingWith } from '../../language/word-list.js';

// The words of home-made directives, such as `AI-Training: disallowed` and `Disallow-Scraping: yes`.

/** Words of a key that name what is being allowed or refused. */
export const TOPICS = {
  ai: being(`ai, ia, ki, noai, genai, llms?, ml, gpt, models?, train*, pretrain*, retrain*, finetun*, tuning, learning, inference,
    generative, generation, summar*, datasets?, embeddings?, rag, grounding, distill*,
    entrainement, entrenamiento, addestramento, treinamento`),
  mining: being('tdm, mining, mine, datamining'),
  reading: being(`scrap(?:e|es|ing|ers?), crawl(?:s|ing|ers?)?, spider*, index(?:ing|ation)?, noindex, search, extract*,
    harvest*, bots?, robots?, automated, automation`),
  archive: being('cach(?:e|ing), archiv*, noarchive'),
  snippet: being('snippets?, nosnippet, excerpts?, quot(?:ing|ation|ations)'),
};

/** Words of a key that turn `yes` into a refusal. */
export const NEGATING =
  being(`disallow*, no, not, noai, noindex, noarchive, nosnippet, deny, denied, block(?:ed)?, prohibit*,
  forbid*, restrict*, out, optout, exclude*, ban(?:ned)?, disable*, reserv*`);
export const PERMITTING = being('allow*, permit*, enable*');

/** Words of a key that narrow nothing. */
export const NEUTRAL =
  being(`use, uses, usage, content, contents, data, text, web, site, website, pages?, paths?, urls?,
  public, all, any, and, or, for, of, the, this, our, to, in, is, do, opt, policy, policies, permissions?, status, default,
  access, engines?, collection, unauthori[sz]ed, general, fine, machine, rights, sections?, areas?, directories, activities,
  actions, purposes?, agents?, systems?, can, may`);

/** A key that is about something that we never take. */
export const OTHER_MATTER = being(`images?, photos?, videos?, audio, media, e?mails?, personal, pii, private, users?,
  customers?, sensitive, staff, dogs?, pets?`);
/** A key that narrows a ban on reading to something that we may be doing. */
export const PERHAPS_US = being('contacts?, phones?, commercial, business, directory, listings?, prices?, pricing');
/** A key that names a part of the site, not something done to it. */
export const SITE_PART = holding('(?:search|index|archive) (?:pages?|paths?|urls?|sections?|areas?)');
/** A key that may as well be a trade or a product's feature, so that a plain `no` is only a fact. */
export const EVERYDAY = being('extractions?, harvest(?:ing)?, automat(?:ed|ion), spiders?, mining, mine, models?');
/** A key with no topic that may ban everything, or describe a product: `Access: denied`. */
export const GENERAL = being('access, default, policy, use, usage');

/** Whole values, whose sense depends on the key. */
export const YES = being('yes, y, true, 1, on, always, all');
export const NO = being('no, n, false, 0, off, none, disabled');

/** The starts of values that have a sense of their own. */
export const REFUSED = startingWith(`disallow(?:ed)?, deny, denied, prohibit(?:ed)?, forbid(?:den)?, blocked, block$,
  banned, refused, reserved, never$, opt(?:ed)? ?out, noindex, not (?:allowed|permitted|authori[sz]ed|granted), verboten,
  untersagt, nicht (?:erlaubt|gestattet), interdite?, non autorisee?, prohibid[oa], no permitid[oa], vietat[oa], verboden,
  niet toegestaan, proibid[oa]`);
export const EMPHASIS = startingWith('strictly, expressly, explicitly');
const LEAVE = '(?:permission|licen[cs]e|consent|agreement|approval)';
export const BY_LEAVE = startingWith(`(?:requires?|needs?|only (?:with|by|under)|by|with|upon)(?: [a-z]+){0,3} ${LEAVE},
  (?:(?!no )[a-z]+ )?${LEAVE} required, paid$`);
export const CONDITIONAL = startingWith('conditional, restricted, limited');
export const GRANTED = startingWith(`allow(?:ed)?, permit(?:ted)?, granted, open, welcome, encouraged, opt in,
  no (?:${LEAVE}|restriction|limit)s?`);

/** What follows a refusal and narrows it: `prohibited for resale`, but not `prohibited without permission`. */
export const NARROWING = startingWith('for, on, in, of, if, when, where, at, above, beyond, during, under, except');
