import type { TermsLinkWords } from '../terms-link-words.js';

export const es: TermsLinkWords = {
  use: '(condiciones|términos|normas) (y condiciones )?(generales )?(de |del )?(uso|utilización|servicio|acceso|sitio)',
  general:
    'términos (y |& )?condiciones; condiciones (generales|legales)(?! de (venta|contratación|compra)); términos legales',
  sale: '(condiciones|términos) (generales )?(de )?(venta|compra|contratación|reservas?|alquiler)',
  notice: '(avisos?|notas?|información|textos?|advertencia) ?legal(es)?',
  bareTerms: 'términos; condiciones',
  bareNotice: `legales; derechos de autor; propiedad intelectual`,
  filler: 'nuestr(o|a)s; los; las; y; de; del; ver; leer; política; es; web',
  privacy: '((términos|condiciones) de )?privacidad; protección de datos',
  articles: 'noticias?; productos?; glosario; diccionario; artículos?; plantilla; cómo; qué',
};
