/**
 * The commonest words of languages that have no vocabulary but share short words with those that do. Without them,
 * Catalan would pass for Spanish and Danish for Dutch. A language that gains a vocabulary leaves this table.
 */
export const UNREAD_COMMON_WORDS: Record<string, string> = {
  af: 'die van en in is nie te wat op vir met om deur hierdie word sal ons jy u of aan enige mag kan as n tot',
  ca: 'de la que el en i a els del es les per un amb no una al o com més dels aquest aquesta és són qualsevol seva seu sense pot l d als lloc',
  cs: 'a se na je v že s z do o k pro nebo jsou být za od po při které který jako není jeho tyto ve sa alebo pre sú ako nie',
  da: 'og i at det er en til på de af av for med der den ikke som et eller har kan vi du ved fra skal vil om disse vores våre å',
  et: 'ja on ei või et kui ning see mis ka oma kõik selle tema poolt ole võib eest',
  fi: 'ja on ei tai että se ovat kuin myös jos sekä tämän voi ole mukaan kanssa joka ilman',
  gl: 'de a o que e do da en un para é con non unha os no se na por as dos como ao das seu súa ou polo pola calquera sen coa co',
  hr: 'i je u se na za da su od s a o ili koji ne sa biti će kao te iz ali ki in pri',
  hu: 'a az és hogy nem is vagy egy meg van által el ha csak minden illetve szerint valamint',
  id: 'yang dan di untuk dengan dari ini atau tidak anda kami dalam pada akan oleh ke dapat',
  pl: 'i w z na się do nie że jest o a lub przez od po za oraz to dla jego są być może które',
  ro: 'de și în a la cu pe care nu să este sau din pentru un o se ale al sunt prin fi acest orice va',
  sv: 'och i att det som en på är av för med till den har de inte om ett eller kan vi du från ska dessa vår',
  tr: 've bir bu ile için veya da de olarak her olan tarafından ya gibi herhangi kabul',
};

/** What such languages call their terms, so that the link is found and the site held rather than passed. */
export const UNREAD_TERMS_LABELS = `regulamin*; warunki (korzystania|użytkowania); (användar|köp|allmänna )?villkor
  (handels|salgs|brugs|kjøps)?betingelser; (bruks|bruker)?vilkår; käyttöehdot; toimitusehdot; kasutustingimused; skilmálar
  obchodní podmínky; podmínky (použití|užívání); obchodné podmienky; ászf; (felhasználási|szerződési) feltételek
  termeni (și )?condiții; (uvjeti|uslovi) korištenja; pogoji (uporabe|poslovanja); kullanım (koşulları|şartları)
  avís legal; termes i condicions; condicions (d'ús|generals); syarat (dan |& )?ketentuan; điều khoản; taisyklės; noteikumi
  όροι χρήσης; пользовательское соглашение; условия использования; умови використання; общи условия; תקנון; תנאי שימוש
  شروط الاستخدام; الشروط والأحكام; (ご)?利用規約; (使用|服务|服務)(条款|條款); 이용 ?약관`;
