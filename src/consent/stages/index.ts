import type { Contact, Need, Step } from '../contact.js';
import { accessFiles } from './access-files.js';
import { address } from './address.js';
import { homePage } from './home-page.js';
import { robots } from './robots.js';
import { terms } from './terms.js';

export interface Stage {
  run(contact: Contact): Promise<Step>;
  needs: Need[];
  /** Whether it works on the origin's stored standing, which one worker at a time may do. */
  onState: boolean;
}

/** First contact, in order. Each stage sends requests only where what it stored has grown old. */
export const STAGES: Stage[] = [
  { run: address, needs: ['poll', 'read'], onState: false },
  { run: robots, needs: ['poll', 'read'], onState: false },
  { run: accessFiles, needs: ['poll', 'read'], onState: true },
  { run: homePage, needs: ['read'], onState: true },
  { run: terms, needs: ['read'], onState: true },
];
