import { isRefusal } from '../../model/outcome.js';
import { type Contact, requestOptionsOf, type StepResult } from '../contact.js';

/** Stage 1: is the site on the stop list, does its name resolve, and does it speak https? */
export async function address(contact: Contact): Promise<StepResult> {
  const { target, passed } = contact;
  const { gate } = contact.services;
  const restricted = await gate.restrictionOn(target);
  if (restricted) return { outcome: restricted };
  const destination = await gate.destinationOf(target);
  if (isRefusal(destination)) return { outcome: destination };
  // A site that redirected us has chosen its scheme itself.
  if (target.port || passed.length) return {};

  const secure = withProtocol(target, 'https:');
  const answer = await gate.rulesOf(secure.origin, requestOptionsOf(contact));
  const fault = isRefusal(answer) ? answer.fault : undefined;
  const usePlain = fault === 'no-connection' || (fault === 'tls' && target.protocol === 'http:');
  if (isRefusal(answer) && !usePlain) return { outcome: answer };
  return { learnt: { target: usePlain ? withProtocol(target, 'http:') : secure } };
}

function withProtocol(url: URL, protocol: string): URL {
  return Object.assign(new URL(url), { protocol });
}
