// The words and names that say what a date on an article's page is the date of. Lists are in the notation of `word-list.ts`.

/** Words before a date. */
export const DATE_CUES = {
  published: `published, posted, written, created, issued, released, submitted, added, filed, publication, posting,
    (?:release|publish|post) date, veröffentlich*, erstveröffentlich*, geschrieben, verfasst, erstell*, gepostet, publiziert,
    erschienen, eingestellt, eingetragen, gebloggt, online seit, presse(?:mitteilung|meldung|information|erklärung),
    medienmitteilung, (?:meldung|artikel|beitrag|nachricht|mitteilung|news|eintrag) vom,
    (?:beitrag|artikel|eintrag) wurde, press release, publiée?, postée?,
    écrit, rédigé, créé, mise? en ligne, paru, communiqué, publicad[oa], publicación, escrito, postado, pubblicat[oa],
    scritto, gepubliceerd, geplaatst, geschreven, publicatiedatum, opublikowan*, publikacji, dodano, dodane, publikov*,
    vydáno, publicerad, publisert, publiceret, udgivet, julkaistu, közzétéve, publicat, yayınlan*, yayın tarihi, giriş,
    δημοσιεύ*, опубликовано, опубліковано, 公開, 投稿, 配信, 发布, 發布, 发表, 입력`,
  updated: `updat*, modified, edited, revised, reviewed, last change*, aktualisier*, geändert, änderung, bearbeit*,
    zuletzt, überarbeitet, stand, mise? à jour, modifiée?, modification, màj, actualiza*, atualiza*, modificad[oa], aggiorna*,
    modificato, ultima modifica, bijgewerkt, gewijzigd, aktualiz*, zaktualizowan*, uppdaterad, oppdatert, opdateret,
    päivitetty, frissítve, güncelle*, обновлено, оновлено, 更新, 수정`,
  /** Anywhere on a short line, these make it a byline. */
  byline: `by, von, par, por, door, author, autor*, auteur, text, redaktion, comments?, kommentare?, commentaires?,
    comentarios?, kategorien?, category, catégorie, lesezeit, lesedauer, min read, permalink, datum, date, fecha, data`,
  /** Just before a date, these make it that of something else. */
  other: `bis(?: zum)?, ab(?: dem)?, seit(?: dem)?, termine?, wann, beginn, start, ende, *frist, *schluss, kinostart,
    erscheinungs(?:datum|termin), vö, geboren(?: am)?, gestorben(?: am)?, abgerufen(?: am)?, zugriff(?: am)?,
    (?:urteil|urt|beschluss|beschl|schreiben|gesetz|fassung) v(?:om)?, registriert(?: seit| am)?, heute(?: ist)?, until, till, since,
    when, deadline, starts?, ends?, expires?, born, died, retrieved(?: on)?, accessed(?: on)?, joined, today(?: is)?,
    jusqu au, depuis(?: le)?, à partir du, consulté le, née? le, aujourd hui, nous sommes le, hasta(?: el)?, desde(?: el)?, hoy`,
  /** On the line of a reader's comment. */
  comment: 'says, said, sagt, sagte, meint, schrieb, dit, dice, zegt',
};

/** Patterns for an element's class, id and item type, in lower case. */
export const DATE_NAMES = {
  published:
    /publish(?!er)|publica|pub[-_]?(?:date|time)|posted|creat(?:ed|e[-_]?date|ion)|submitted|veroeff|erstell|(?:post|entry|article|artikel|news|story|blog|meta)[\w-]{0,12}?(?:date(?<!update)|datum|time)|date[-_](?:header|post)|dateline|timestamp/,
  date: /(?<!up|candi|vali|man)date|datum|fecha|(?<![a-z])(?:time|zeit|data)(?![a-z])|calendar(?![a-z])|clock/,
  updated: /updat|modif|aktualis|edited|changed|lastmod/,
  byline: /meta|byline|author|autor|(?:post|entry|article|artikel|news)[\w-]{0,6}?(?:info|detail|head|foot)|signature/,
  comment:
    /comment(?!ary|s?[-_](?:open|closed|count|link))|kommentar|comentario|disqus|trackback|pingback|(?<![a-z])repl(?:y|ies)/,
  aside:
    /sidebar|side[-_](?:bar|col)|seitenleiste|(?<!elementor-|builder-|panel |so-)widget(?!-(?:container|wrap))|related|similar|recommend|popular|recent|latest|trending|most[-_]?(?:read|viewed)|teaser(?![-_]?text)|ticker|carousel|slider|(?<![a-z])(?:menu|nav|navigation|next|prev|previous|pager|archives?|more)(?![a-z])|weitere|tweet|twitter-|instagram-media|cookie/,
  /** The head of the site, where a clock may stand. */
  masthead:
    /(?:^| )(?:(?:site|page|main|top)[-_]?)?(?:header|masthead|head|top|kopf)(?:[-_](?:top|bar|wrap\w*))?(?: |$)/,
  other:
    /(?<![a-z])(?:events?|termine?)(?![a-z])|veranstaltung|today|heute|(?:current|actual|aktuelles)[-_]?(?:date|time|datum)|(?:start|end)[-_]?date|date[-_]?(?:start|end|now)|dtstart|dtend|top[-_]?bar|weather|caption|imageobject|videoobject|schema.org\/(?:movie|book)/,
};

/** Patterns for the name of a meta tag, a property or a script's key, without its punctuation and in lower case. */
export const DATE_KEYS = {
  updated: /modif|updat|revis|lastmod|edited|changed/,
  other:
    /expir|valid|start|end(?:date|time)|event|birth|found|copyright|image|video|book|music|comment|crawl|cache|render|current|unpub/,
  published:
    /publish(?!er)|publication(?:date|time|day)|pub(?:date|time)|(?:date|dcterms)issued|(?:post|article|display|release|citation|online|sailthru|story|content)(?:date|time)|dateposted|postedat|^p(?:date|time)$/,
  created: /created|creat(?:e|ion)(?:date|time)|firstreleased|available$/,
  date: /^(?:dc|dcterms|og|page|search|doc|eprints|vr)?(?:date|datum|datetime)$/,
};

/** What ends just before a date that a text calls its own day: "am heutigen Montag, …". With a capital, "Today" may be a paper's name. */
export const TODAY_BEFORE =
  /(?: today| heute| heutigen| aujourd['’]hui| hoy| oggi| vandaag),? \(?(?:(?:\p{L}+(?:day|tag|di|dì|dag)|Mittwoch),? \(?)?(?:de[mn] )?$/u;
