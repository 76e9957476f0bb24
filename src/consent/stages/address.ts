import { isRefusal, type Refusal } from '../../model/outcome.js';
import { type Contact, requestOptionsOf, type StepResult } from '../contact.js';

/** Stage 1: is the site on the stop list, does its name resolve, and does it speak https? */
export async function address(contact: Contact): Promise<StepResult> {
  const { gate } = contact.services;
  const restricted = await gate.restrictionOn(contact.target);
  if (restricted) return { outcome: restricted };
  const target = await withAddress(contact);
  if (!(target instanceof URL)) return { outcome: target };
  // A site that redirected us has chosen its scheme itself.
  if (target.port || contact.passed.length) return { learnt: { target } };

  const [secure, plain] = [changed(target, { protocol: 'https:' }), changed(target, { protocol: 'http:' })];
  const answer = await gate.rulesOf(secure.origin, requestOptionsOf(contact));
  if (!isRefusal(answer)) return { learnt: { target: secure } };
  if (answer.fault === 'no-connection') return { learnt: { target: plain } };
  const mayUsePlain = answer.fault === 'tls' && (target.protocol === 'http:' || (await contact.visit?.lacksScheme?.()));
  if (!mayUsePlain) return { outcome: answer };
  // Where http is not there either, the certificate is the fault to report.
  const overPlain = await gate.rulesOf(plain.origin, requestOptionsOf(contact));
  return isRefusal(overPlain) && overPlain.fault === 'no-connection'
    ? { outcome: answer }
    : { learnt: { target: plain } };
}

/** The target or, where a user's name for a site has no address, the same with `www.`. A site's own link is taken as written. */
async function withAddress({ target, passed, need, visit, services: { gate } }: Contact): Promise<URL | Refusal> {
  const destination = await gate.destinationOf(target);
  if (!isRefusal(destination)) return target;
  const { hostname } = target;
  const isUnknown = destination.status === 'failed' && destination.reason === 'dns';
  const isUsers = !passed.length && (need === 'poll' || visit !== undefined);
  if (!isUnknown || !isUsers || hostname.startsWith('www.')) return destination;
  const www = changed(target, { hostname: `www.${hostname}` });
  const other = await gate.destinationOf(www);
  if (!isRefusal(other)) return www;
  return other.status === 'deferred' ? other : destination;
}

function changed(url: URL, parts: Partial<Pick<URL, 'protocol' | 'hostname'>>): URL {
  return Object.assign(new URL(url), parts);
}
