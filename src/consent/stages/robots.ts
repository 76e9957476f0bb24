import { isRefusal, type Refusal, refusal } from '../../model/outcome.js';
import { targetOf } from '../../model/url.js';
import { robotsRefusal } from '../../rules/robots/robots.js';
import type { Contact, Step } from '../contact.js';

/** Stage 2: robots.txt, with its rules, its signals and its Crawl-delay. */
export async function robots(contact: Contact): Promise<Step> {
  const { target, knock } = contact;
  const rules = await contact.options.gate.rulesOf(target.origin, contact.requestOptions);
  if (isRefusal(rules)) return rules;
  if (rules.movedTo && !knock.passed.has(rules.movedTo))
    return { moveTo: new URL(rules.movedTo + targetOf(target)), byHomePage: false };
  // Where another caller fetched it, robots.txt is still one of this origin's first requests.
  if (!knock.budget.spentAt(target.origin)) knock.budget.spend(target.origin);
  contact.robots = rules.robots;

  for (const url of urlsThatDecide(contact)) {
    const barred = robotsRefusal(rules.robots, url);
    if (barred) return refusal('stopped', 'robots', barred);
  }
  return (
    (await objectionInSignals(contact)) ?? (await contact.keepDelay(rules.robots.crawlDelay, rules.robots.url)) ?? 'go'
  );
}

/** A refusal that covers the home page covers the site, since the home page is where its terms are found. */
function urlsThatDecide({ knock, target, home }: Contact): URL[] {
  return knock.need === 'poll' || target.href === home.href ? [target] : [home, target];
}

/** What the signals that are known so far say against the home page or the target. */
export async function objectionInSignals(contact: Contact): Promise<Refusal | null> {
  for (const url of urlsThatDecide(contact)) {
    const objection = await contact.objectionIn(contact.stanceOn(url));
    if (objection) return objection;
  }
  return null;
}
