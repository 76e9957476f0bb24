import type { TermsLinkWords } from '../terms-link-words.js';

export const hi: TermsLinkWords = {
  use: '(उपयोग|इस्तेमाल|प्रयोग) (की|के) (शर्तें|नियम)',
  general: 'नियम (और|एवं|व|तथा) शर्तें; सेवा (की )?शर्तें',
  notice: 'कानूनी (सूचना|जानकारी)',
  bareTerms: 'शर्तें',
  bareNotice: 'अस्वीकरण; कॉपीराइट( नीति)?',
  filler: 'और; नीति',
  privacy: 'गोपनीयता',
};
