import type { TermsLinkWords } from '../terms-link-words.js';

export const no: TermsLinkWords = {
  use: 'bruks(vilkår|betingelser); brukervilkår; vilkår for bruk',
  sale: '(kjøps|bestillings|avtale)(betingelser|vilkår)',
  privacy: 'personvern*',
  bareNotice: `opphavsrett`,
};
