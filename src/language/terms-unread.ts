/**
 * The commonest words of languages that have no vocabulary but share short words with those that do. Without them,
 * Catalan would pass for Spanish and Afrikaans for Dutch. A language that gains a vocabulary leaves this table.
 */
export const UNREAD_COMMON_WORDS: Record<string, string> = {
  af: 'die van en in is nie te wat op vir met om deur hierdie word sal ons jy u of aan enige mag kan as n tot',
  ca: 'de la que el en i a els del es les per un amb no una al o com més dels aquest aquesta és són qualsevol seva seu sense pot l d als lloc',
  et: 'ja on ei või et kui ning see mis ka oma kõik selle tema poolt ole võib eest',
  gl: 'de a o que e do da en un para é con non unha os no se na por as dos como ao das seu súa ou polo pola calquera sen coa co',
  is: 'og að í á er sem til um með fyrir ekki eða við af það eru þess þessa skal hefur',
  lt: 'ir ar kad yra su į iš dėl už bei arba nėra gali būti šios pagal apie jei savo',
  lv: 'un ir ar vai par no uz kas ka nav tiek līdz pēc šie var arī tā jūs mēs',
  id: 'yang dan di untuk dengan dari ini atau tidak anda kami dalam pada akan oleh ke dapat',
};

/** What such languages call their terms, so that the link is found and the site held rather than passed. */
export const UNREAD_TERMS_LABELS = `kasutustingimused; skilmálar; avís legal; termes i condicions; condicions (d'ús|generals)
  syarat (dan |& )?ketentuan; điều khoản; taisyklės; noteikumi; пользовательское соглашение; условия использования
  умови використання; общи условия; תקנון; תנאי שימוש; شروط الاستخدام; الشروط والأحكام; (使用|服务|服務)(条款|條款); 이용 ?약관`;
