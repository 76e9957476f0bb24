import type { Page } from '../../page/page.js';
import type { Thing } from '../thing.js';
import { appDataOf } from './app-data.js';
import { attributeThings } from './attributes.js';
import { builderThings } from './builders.js';
import { jsonLdThings } from './json-ld.js';
import { openGraphThings } from './open-graph.js';

/** Every thing that a page describes for machines, nested ones included. */
export function thingsOn(page: Page): Thing[] {
  const app = appDataOf(page);
  const blocks = page.scripts.filter(({ type }) => type.includes('ld+json')).map(({ text }) => text);
  return [
    ...jsonLdThings([...blocks, ...app.jsonLd]),
    ...attributeThings(page),
    ...openGraphThings(page),
    ...builderThings(page),
    ...app.things,
  ];
}

export interface Outline {
  types: string[];
  properties: string[];
}

const MAX_TERMS = 100;

/** The types and property names in a page's markup, and none of their values. */
export function outlineOf(things: Thing[]): Outline {
  const terms = (all: string[]): string[] =>
    [...new Set(all)].filter((term) => /^[a-z][a-z\d-]{0,49}$/.test(term)).slice(0, MAX_TERMS);
  return {
    types: terms(things.flatMap(({ types }) => types)),
    properties: terms(things.flatMap(({ properties }) => [...properties.keys()])),
  };
}
