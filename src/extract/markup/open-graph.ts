import { markupText } from '../../data/json.js';
import { OPEN_GRAPH_PROPERTIES } from '../../language/markup-terms.js';
import type { Page } from '../../page/page.js';
import { addValue, newThing, type Thing } from '../thing.js';

const PREFIX = /^(?:og|business:contact_data|restaurant:contact_info|place:location):(?=[\w-]+$)/;

/** The business that a page's Open Graph tags describe, if they give more than a title. */
export function openGraphThings({ metas }: Page): Thing[] {
  const business = newThing('meta', 'localbusiness');
  let hours = '';
  for (const { name, content } of metas) {
    const property = PREFIX.test(name) && OPEN_GRAPH_PROPERTIES.get(name.replace(PREFIX, '').replaceAll('_', '-'));
    if (property) addValue(business, property, markupText(content));
    else if (name === 'business:hours:day') hours = content;
    else if (name === 'business:hours:start') hours += ` ${content}`;
    else if (name === 'business:hours:end') addValue(business, 'openinghours', `${hours.slice(0, 40)}-${content}`);
  }
  return business.properties.size > 0 ? [business] : [];
}
