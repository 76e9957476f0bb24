import { isRefusal } from '../../model/outcome.js';
import type { Contact, Step } from '../contact.js';

/** Stage 1: is the site on the stop list, does its name resolve, and does it speak https? */
export async function address(contact: Contact): Promise<Step> {
  const { gate } = contact.options;
  const { target, knock } = contact;
  const barred = await gate.restrictionOn(target);
  if (barred) return barred;
  const destination = await gate.destinationOf(target);
  if (isRefusal(destination)) return destination;
  // A site that redirected us has chosen its scheme itself.
  if (target.port || knock.passed.size) return 'go';

  const secure = withProtocol(target, 'https:');
  const answer = await gate.rulesOf(secure.origin, contact.requestOptions);
  const fault = isRefusal(answer) ? answer.fault : undefined;
  const usePlain = fault === 'no-connection' || (fault === 'tls' && target.protocol === 'http:');
  if (isRefusal(answer) && !usePlain) return answer;
  contact.target = usePlain ? withProtocol(target, 'http:') : secure;
  return 'go';
}

function withProtocol(url: URL, protocol: string): URL {
  return Object.assign(new URL(url), { protocol });
}
