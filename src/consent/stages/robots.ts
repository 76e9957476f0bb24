// Stage 2: robots.txt, with its rules, its signals, its comments and its Crawl-delay.
import { remarkFinding } from '../../analyse/finding.js';
import { isRefusal, refusal } from '../../model/outcome.js';
import { targetOf } from '../../model/url.js';
import { robotsRefusal } from '../../rules/robots/robots.js';
import { type Contact, homeOf, requestOptionsOf, type StepResult, wantsHome } from '../contact.js';
import { acceptDelay, objectionInSignals, objectionInTerms } from '../objections.js';

export async function readRobots(contact: Contact): Promise<StepResult> {
  const { target, passed, budget, services } = contact;
  const rules = await services.gate.rulesOf(target.origin, requestOptionsOf(contact));
  if (isRefusal(rules)) return { outcome: rules };
  if (rules.movedTo && !passed.includes(rules.movedTo))
    return { outcome: { moveTo: new URL(rules.movedTo + targetOf(target)), byHomePage: false } };
  // Where another caller fetched it, robots.txt is still one of this origin's first requests.
  if (budget?.spentAt(target.origin) === 0) budget.spend(target.origin);
  return { learnt: { robots: rules.robots } };
}

export async function checkRobots(contact: Contact): Promise<StepResult> {
  for (const url of urlsThatDecide(contact)) {
    const barred = robotsRefusal(contact.robots, url);
    if (barred) return { outcome: refusal('stopped', 'robots', barred) };
  }
  return {};
}

export async function checkComments(contact: Contact): Promise<StepResult> {
  const { remark, url } = contact.robots;
  return remark?.quote ? { outcome: await objectionInTerms(contact, [remarkFinding(remark, url)]) } : {};
}

/** What the signals that are known so far say against the home page or the target. */
export async function checkSignals(contact: Contact): Promise<StepResult> {
  for (const url of urlsThatDecide(contact)) {
    const outcome = await objectionInSignals(contact, url);
    if (outcome) return { outcome };
  }
  return {};
}

export function acceptCrawlDelay(contact: Contact): Promise<StepResult> {
  return acceptDelay(contact, contact.robots.crawlDelay, contact.robots.url);
}

/** A refusal that covers the home page covers the site, since the home page is where its terms are found. */
function urlsThatDecide(contact: Contact): URL[] {
  return contact.need === 'poll' || wantsHome(contact) ? [contact.target] : [homeOf(contact), contact.target];
}
