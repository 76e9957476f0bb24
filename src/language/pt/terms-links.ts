import type { TermsLinkWords } from '../terms-link-words.js';

export const pt: TermsLinkWords = {
  use: '(termos?|condições) (e condições )?(gerais )?(de |do )?(uso|utilização|serviço)',
  general: 'termos (e |& )?condições; condições gerais(?! de venda); termos (legais|gerais)',
  sale: '(condições|termos) (gerais )?(de )?(venda|compra|reserva|aluguer|contratação)',
  notice: '(avisos?|notas?|informaç(ão|ões)|menções) lega(l|is)',
  bareTerms: 'termos; condições',
  bareNotice: `; direitos (de autor|autorais)`,
  filler: 'nossos; os; as; e; de; do; ver; ler; política; pt; br',
  privacy: '((termos|condições) de )?privacidade; proteção de dados',
  articles: 'notícias?; produtos?; glossário; artigos?; modelo; como',
};
