// What the published abbreviations in `spelling-table.ts` lack. `=` joins the spellings of one word.

export const OTHER_SPELLINGS = `saint=st=sankt=sint=san=skt, sainte=ste=saint, santa=sta, doctor=dr=doktor=docteur=doutor=dott,
  brothers=bros, company=co=cie, centre=center=ctr, mount=mt, fort=ft, great=gt, international=intl, national=natl,
  associates=assoc, association=assn=assoc, services=service=svcs=svc, gebrüder=gebr, mister=mr, junior=jr, senior=sr,
  university=univ, department=dept, manufacturing=mfg, management=mgmt, group=grp, market=mkt, hospital=hosp,
  medical=med, veterinary=vet=vets, hermanos=hnos, fratelli=flli, general=gen=gal=gral, professor=prof, station=stn,
  green=gn=grn, barbecue=barbeque=bbq, theatre=theater, tyre=tire, tyres=tires, harbour=harbor, colour=color,
  jewellery=jewelry, jewellers=jewelers, parlour=parlor, paediatric=pediatric, shop=shoppe, doughnuts=donuts,
  automotive=auto, restaurant=rest, incorporated=inc, laboratory=lab, insurance=ins`;

/** Short forms of several words. */
export const SHORT_PHRASES: Readonly<Record<string, string>> = {
  bnb: 'bed breakfast',
  bandb: 'bed breakfast',
  mlk: 'martin luther king',
  jfk: 'john f kennedy',
};

/** English numbers in words: from one to nineteen, then the tens. Other languages' are among the abbreviations. */
export const NUMBER_WORDS = `one=first, two=second, three=third, four=fourth, five=fifth, six=sixth, seven=seventh,
  eight=eighth, nine=ninth, ten=tenth, eleven=eleventh, twelve=twelfth, thirteen=thirteenth, fourteen=fourteenth,
  fifteen=fifteenth, sixteen=sixteenth, seventeen=seventeenth, eighteen=eighteenth, nineteen=nineteenth,
  twenty=twentieth, thirty=thirtieth, forty=fortieth, fifty=fiftieth, sixty=sixtieth, seventy=seventieth,
  eighty=eightieth, ninety=ninetieth`;

/** The letter that a word after a house number stands for: `6 bis` is `6B`. */
export const NUMBER_SUFFIXES: Readonly<Record<string, string>> = { bis: 'b', ter: 'c', quater: 'd' };

/** Who numbers a road. A state's code or name says `state` too. */
export const ROAD_SYSTEMS = 'us, interstate=i=ih, state=sr=sh, county=cr=co, fm';

/** Words for "and", which a name may have or lack. */
export const CONJUNCTIONS = 'and, n, y, e, en, et, und, og, och';
