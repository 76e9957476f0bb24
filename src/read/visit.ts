import type { Permit } from '../consent/permit.js';
import { closesSite, deadEnd, type RefusalAt } from '../consent/refusals.js';
import type { BrowserSession } from '../consent/renderer.js';
import { isRefusal, noFacts, type Refusal } from '../model/outcome.js';
import type { Site, SiteTask } from '../model/store/sites.js';
import { domainOf, targetOf } from '../model/url.js';
import { commits } from '../rules/commits.js';
import { isProviderFrontPage } from '../rules/providers.js';
import { areaOf, isKnownService, isSameSite, mayBeOneOfMany } from './area.js';
import type { ReadContext } from './context.js';
import { fieldsKeyOf, withCustomFields } from './custom-fields.js';
import { InnerPages, type Visited } from './inner-pages.js';
import { halfDrawn, LastVisit } from './last-visit.js';
import type { VisitMemory } from './page-memo.js';
import { type OpenedPage, type PageFailure, readPage } from './read-page.js';

export type { Visited };

/** A wrapper round another host's page that offers languages is as far as a visitor would go. */
const MAX_ENTRANCES = 2;
/** A new site whose first page stays half drawn for this many attempts is taken as it is. */
const PATIENT_ATTEMPTS = 2;

/** Knocks, reads the row's page and those that a visitor would open, and makes the listing. */
export async function visit(
  context: ReadContext,
  task: SiteTask,
  site: Pick<Site<VisitMemory>, 'memory' | 'deferrals'> | null,
  signal: AbortSignal,
): Promise<Visited | RefusalAt> {
  const browser = context.renderer.session();
  return visitWith(browser, context, task, site, signal).finally(() => browser.close());
}

async function visitWith(
  browser: BrowserSession,
  context: ReadContext,
  task: SiteTask,
  site: Pick<Site<VisitMemory>, 'memory' | 'deferrals'> | null,
  signal: AbortSignal,
): Promise<Visited | RefusalAt> {
  const url = new URL(task.url);
  if (isProviderFrontPage(url))
    return { ...noFacts(url, `this is the front page of ${domainOf(url.hostname)}, not a business's page`), at: url };
  await context.admission.admit(signal);
  const { country, kind } = task;
  const memory = site?.memory ?? null;
  const last = new LastVisit(
    memory,
    memory?.version === context.version && memory.country === country && memory.fields === fieldsKeyOf(context),
    context.clock(),
  );
  const onService = isKnownService(url, kind) || (kind === null && memory?.onService === true);
  const permit = await context.firstContact.knock(url, {
    need: 'read',
    onService,
    signal,
    browser,
    visit: { country, wantsPreview: !last.isReusable, lacksScheme: () => context.store.rows.lackScheme(task.url) },
  });
  if (isRefusal(permit)) return permit;

  async function open(under: Permit<'read'>, wanted: URL): Promise<OpenedPage | PageFailure> {
    // Another origin that the row's page leads to is not the service's.
    const isShared = under === permit ? onService : isKnownService(wanted, null);
    const isServicePage = (isShared || isKnownService(wanted, null)) && targetOf(wanted) !== '/';
    const opened = await readPage(context, under, {
      url: wanted.href,
      role: 'start',
      country,
      earlier: last.copyOf(wanted.href),
      onService: isShared,
      servicePath: isServicePage ? targetOf(wanted) : undefined,
      signal,
      mayFollow: (to, from) => (to.origin === from.origin ? null : deadEnd(from, to)) ?? true,
    });
    if (isRefusal(opened)) return opened;
    const { memo } = opened;
    const isPatient = !memory && (site?.deferrals ?? 0) < PATIENT_ATTEMPTS;
    const ownDown = isPatient
      ? memo.down?.find((down) => domainOf(new URL(down).hostname) === domainOf(wanted.hostname))
      : undefined;
    const loss = ownDown ? halfDrawn(memo.url, ownDown) : last.lossIn(memo);
    return loss ? { ...loss, at: new URL(memo.url) } : opened;
  }

  async function visitFrom(under: Permit<'read'>, first: URL): Promise<Visited | PageFailure> {
    let wanted = first;
    let start = await open(under, wanted);
    const entrances: OpenedPage[] = [];
    while (!isRefusal(start) && start.memo.leadsTo && entrances.length < MAX_ENTRANCES) {
      const next = new URL(start.memo.leadsTo);
      const real = await enter(start, next);
      if (!real) break;
      entrances.push(start);
      // Behind a row's own entrance stands that row's site, whatever its path. Another host's page is judged as that host's.
      if (!isSameSite(next, wanted)) wanted = next;
      start = real;
    }
    if (isRefusal(start)) return start;
    const area = areaOf(start.memo, start.permit, wanted, kind);
    const result = await new InnerPages(context, task, { start, entrances, area, last, signal }).run();
    return isRefusal(result) ? { ...result, at: area.origin } : withCustomFields(context, result);
  }

  /** Goes through a page that only leads on. Its own terms bind too. `null` leaves the visit at that page. */
  async function enter({ memo, permit: outer }: OpenedPage, next: URL): Promise<OpenedPage | PageFailure | null> {
    const at = new URL(memo.url);
    if (commits(next) || outer.stanceOn(at, memo.signals).nofollow) return null;
    const objection: Refusal | null =
      (await outer.furtherTerms(signal).objectionOn(memo, () => targetOf(at))) ??
      (next.origin === at.origin ? null : deadEnd(at, next));
    if (objection) return { ...objection, at };
    const inner =
      next.origin === at.origin
        ? outer
        : await context.firstContact.knock(next, {
            need: 'read',
            onService: isKnownService(next, null),
            signal,
            from: at.origin,
            browser,
            visit: { country, wantsPreview: false },
          });
    const real = isRefusal(inner) ? inner : await open(inner, inner === outer ? next : inner.url);
    return isRefusal(real) && real.status === 'failed' && (real.reason === 'no-facts' || memo.isLinkPage) ? null : real;
  }

  const result = await visitFrom(permit, permit.url);
  const isStale = isRefusal(result) && result.isGone === true && targetOf(permit.url) !== '/';
  if (!isStale || onService || isKnownService(permit.url, null) || (kind === null && mayBeOneOfMany(permit.url)))
    return result;
  // The row's own page is gone. The home page stands in for it, unless that shows several branches.
  const standIn = await visitFrom(permit, new URL('/', permit.url));
  if (isRefusal(standIn)) return standIn.status === 'failed' && !closesSite(standIn) ? result : standIn;
  return standIn.listing.locations || standIn.memory.onService
    ? result
    : { ...standIn, lostPages: [...standIn.lostPages, permit.url.href] };
}
