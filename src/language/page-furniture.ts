// Folded words of the lines in which a page counts its readers or dates itself. Their changing is no news.

/** Such a line has one of these, or a date, */
export const FURNITURE_WORDS: ReadonlySet<string> = new Set(
  `updated modified reviewed review edited published posted generated accessed retrieved printed today ago views viewed visits
  visitor visitors hits reads comments replies likes shares followers downloads subscribers helpful online
  aktualisiert geandert veroffentlicht stand heute aufrufe besucher zugriffe kommentare
  jour modifie modification publie aujourd vues visites visiteurs visiteur commentaires
  actualizado actualizacion publicado hoy vistas visitas visitantes visitante comentarios
  aggiornato aggiornamento pubblicato oggi visualizzazioni visite visitatori commenti
  bijgewerkt gewijzigd gepubliceerd vandaag geleden bezoekers bekeken reacties
  atualizado atualizacao hoje visualizacoes acessos`.split(/\s+/),
);

/** and apart from these, hardly another word. */
export const FILLER_WORDS: ReadonlySet<string> = new Set(
  `last next due first page this it is was are has been you our on at in of as by since so far total number no date time times now current
  people users found second seconds minute minutes min hour hours day days week weeks month months am pm utc gmt
  zuletzt letzte seite um uhr vor minuten stunden tagen nr derniere mise a le il y hui ultima ultimo el de la hace fa il alle
  laatst laatste op om em ha`.split(/\s+/),
);
