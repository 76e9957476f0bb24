import type { TermsLinkWords } from '../terms-link-words.js';

export const pl: TermsLinkWords = {
  use: `warunki (korzystania|użytkowania); zasady (korzystania|użytkowania)
      regulamin (serwisu|strony|witryny|portalu|korzystania)`,
  general: 'regulamin(y|u)?; ogólne warunki',
  sale: 'regulamin (sklepu|rezerwacji|sprzedaży|zakupów); warunki (sprzedaży|rezerwacji)',
  notice: '(nota|informacje|zastrzeżenia) prawn(a|e)',
  privacy: 'prywatności; rodo',
  bareNotice: `prawa autorskie`,
};
