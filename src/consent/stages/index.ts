import type { Need, Step } from '../contact.js';
import { acceptFilesDelay, readAccessFiles, readRobotsLicences } from './access-files.js';
import { address } from './address.js';
import { checkHomePage, readHomeLicences, readHomePage } from './home-page.js';
import { acceptCrawlDelay, checkComments, checkRobots, checkSignals, readRobots } from './robots.js';
import { checkTerms, findTerms } from './terms.js';

export interface Stage {
  steps: Step[];
  needs: Need[];
  /** Whether it works on the origin's stored state, which one worker at a time may do. */
  isStored: boolean;
}

/** First contact, in order. A step sends requests only where what was stored has grown old. */
export const STAGES: Stage[] = [
  { needs: ['poll', 'read'], isStored: false, steps: [address] },
  {
    needs: ['poll', 'read'],
    isStored: false,
    steps: [readRobots, checkRobots, checkSignals, checkComments, acceptCrawlDelay],
  },
  {
    needs: ['poll', 'read'],
    isStored: true,
    steps: [readAccessFiles, checkSignals, acceptFilesDelay, readRobotsLicences, checkSignals],
  },
  { needs: ['read'], isStored: true, steps: [readHomePage, checkHomePage, readHomeLicences, checkHomePage] },
  { needs: ['read'], isStored: true, steps: [findTerms, checkTerms] },
];
