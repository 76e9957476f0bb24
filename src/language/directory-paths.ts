/** Steps of a path under which a host keeps many businesses or branches, as in `/biz/alder-finch`. Folded. */
export const MANY_BUSINESSES: ReadonlySet<string> = new Set(
  `biz business businesses company companies listing listings directory profile profiles member members merchant merchants
  vendor vendors provider providers partner partners place places venue venues location locations branch branches store stores
  shops salon salons restaurant restaurants clinic clinics practice practices doctor doctors dentist dentists hotel hotels
  studio studios user users u sites
  firma firmen betrieb anbieter standort standorte filiale filialen entreprise entreprises etablissement annuaire agence agences
  magasin magasins empresa empresas negocio tienda tiendas sucursal sucursales azienda aziende negozio negozi sedi
  bedrijf bedrijven vestiging vestigingen winkel winkels loja lojas unidade unidades`.split(/\s+/),
);
