import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAddresses } from '../../src/extract/address/read.js';
import { listingOf } from './listing.js';

const addressIn = (text, country) => listingOf(`<p>${text.replaceAll('\n', '<br>')}</p>`, { country })?.address ?? null;

/** What a page writes, then its street, locality, region and postcode. */
const WRITTEN = {
  US: [
    ['Address: 12 Quince Street\nCity: Dayton\nState: Ohio\nZip: 45402', '12 Quince Street|Dayton|OH|45402'],
    ['100 Quince St\nThe Shops at Elm Creek\nDayton OH, 45402', '100 Quince St|Dayton|OH|45402'],
    ['3500 Star Ranch Rd, Dayton, OH 45402', '3500 Star Ranch Rd|Dayton|OH|45402'],
    ['3400 15 Mile Rd, Troy, MI 48083', '3400 15 Mile Rd|Troy|MI|48083'],
    ['Main Office 200 E. Quince\nLima, Ohio 45801', '200 E. Quince|Lima|OH|45801'],
    ['200 Quince St, 2nd floor Lima, OH 45801', '200 Quince St, 2nd floor|Lima|OH|45801'],
    ['410 Juniper Ave, Suite 200, Dayton, OH 45402', '410 Juniper Ave, Suite 200|Dayton|OH|45402'],
    ['410 Juniper Ave #12 Dayton OH 45402-1234', '410 Juniper Ave #12|Dayton|OH|45402-1234'],
    ['18250 N Heron Pkwy\nSte. 105\nSt. Louis, Missouri 63101', '18250 N Heron Pkwy, Ste. 105|St. Louis|MO|63101'],
    ['Find us at 77 W 23rd St, New York, NY 10010.', '77 W 23rd St|New York|NY|10010'],
    ['2200 El Camino Verde, Palo Alto, CA, 94306', '2200 El Camino Verde|Palo Alto|CA|94306'],
    ['5120 Highway 9 North, Alpharetta, GA 30004', '5120 Highway 9 North|Alpharetta|GA|30004'],
    ['1450 US-19, Holiday, FL 34691', '1450 US-19|Holiday|FL|34691'],
    ['350 S 400 E, Salt Lake City, UT 84111', '350 S 400 E|Salt Lake City|UT|84111'],
    ['900 Tansy St NW, Washington, DC 20001', '900 Tansy St NW|Washington|DC|20001'],
    ['31-12 Broadway Astoria, NY 11106', '31-12 Broadway|Astoria|NY|11106'],
    ['12 Quince St., P.O. Box 44, Stowe, VT 05672', '12 Quince St.|Stowe|VT|05672'],
    ['88 QUINCE ROAD | MACON, GA 31201', '88 QUINCE ROAD|MACON|GA|31201'],
    ['640 Quince Street\nBoise, ID', '640 Quince Street|Boise|ID|'],
    ['640 Quince Street, Boise 83702', '640 Quince Street|Boise||83702'],
    ['One Harbor Plaza, Tampa, FL 33602', 'One Harbor Plaza|Tampa|FL|33602'],
    ['215 Avenue B, Snohomish, WA 98290', '215 Avenue B|Snohomish|WA|98290'],
    ['101 1/2 Quince St, Salem, OR 97301', '101 1/2 Quince St|Salem|OR|97301'],
    ['640 quince street, boise, id 83702', '640 Quince Street|Boise|ID|83702'],
    ['52 Quince Rd (behind the bank)\nDover, NH 03820', '52 Quince Rd|Dover|NH|03820'],
    ['700 Dr. Martin Luther King Jr. Blvd, Tampa, Fl. 33603', '700 Dr. Martin Luther King Jr. Blvd|Tampa|FL|33603'],
    ['9 Court St Lake Placid NY 12946', '9 Court St|Lake Placid|NY|12946'],
    ['4410 Quince Blvd Suite A-2 Reno, NV 89501 (775) 555-0142', '4410 Quince Blvd Suite A-2|Reno|NV|89501'],
    ['4410 Quince Blvd.Reno, NV 89501', '4410 Quince Blvd.|Reno|NV|89501'],
    [
      '4410 Quince Blvd, Bldg 2, Suite 100 & 101, Reno, NV 89501',
      '4410 Quince Blvd, Bldg 2, Suite 100 & 101|Reno|NV|89501',
    ],
  ],
  CA: [
    ['1234 Rue Saint-Aubin Montréal QC H2X 3J6', '1234 Rue Saint-Aubin|Montréal|QC|H2X 3J6'],
    ['204-1180 Quince St W, Toronto, ON M6J1J6', '204-1180 Quince St W|Toronto|ON|M6J 1J6'],
    ['4521, boul. Saint-Aubin, Montréal (Québec) H2T 1R2', '4521, boul. Saint-Aubin|Montréal|QC|H2T 1R2'],
    ['10230 104 Street NW\nEdmonton, Alberta, Canada\nT5J 1B1', '10230 104 Street NW|Edmonton|AB|T5J 1B1'],
    ['#5 - 220 Quince Road, Kelowna, B.C. V1Y 6N6', '#5, 220 Quince Road|Kelowna|BC|V1Y 6N6'],
    ['85 rue des Cormiers, Québec, QC G1R 4P5', '85 rue des Cormiers|Québec|QC|G1R 4P5'],
  ],
  GB: [
    ['Fennel Street, Marling\nTel 0113 496 0123', 'Fennel Street|Marling||'],
    ['\u202a8 Fennel Street\u202c, Leeds \u200eLS1 4AB', '8 Fennel Street|Leeds||LS1 4AB'],
    ['No. 8 Great Fennel Street, leeds, LS1 4AB', 'No. 8 Great Fennel Street|Leeds||LS1 4AB'],
    ['8 Fennel Street, Leeds LS1 4AB', '8 Fennel Street|Leeds||LS1 4AB'],
    [
      'Unit 4, Fennel Business Park, Mill Lane, Stroud, Gloucestershire, GL5 2QG',
      'Unit 4, Fennel Business Park, Mill Lane|Stroud|Gloucestershire|GL5 2QG',
    ],
    ['8 The Shambles\nYork\nYO1 7LZ', '8 The Shambles|York||YO1 7LZ'],
    ['8, Fennel Rd, Stoke-on-Trent, Staffs. ST4 2AB', '8, Fennel Rd|Stoke-on-Trent|Staffs|ST4 2AB'],
    ['8-10 Fennel Hill Newcastle upon Tyne NE14AB', '8-10 Fennel Hill|Newcastle upon Tyne||NE1 4AB'],
    ['Sorrel Cottage, Little Marling, Norfolk NR21 0AB', 'Sorrel Cottage|Little Marling|Norfolk|NR21 0AB'],
    ['8a Fennel Road, Partick, Glasgow, G11 6AB, Scotland', '8a Fennel Road, Partick|Glasgow||G11 6AB'],
    ['8 Fennel Street, London, W1', '8 Fennel Street|London||'],
    ['8 Fennel St, LS1 4AB Leeds', '8 Fennel St|Leeds||LS1 4AB'],
    ['8 Heol y Felin, Cardigan, SA43 1AB', '8 Heol y Felin|Cardigan||SA43 1AB'],
    ['8 Fennel Street, Corby, Northamptonshire', '8 Fennel Street|Corby|Northamptonshire|'],
    ['The Green, Marling, Kent. TN12 0AB', 'The Green|Marling|Kent|TN12 0AB'],
    ['8 St. Anne’s Road, Bury St Edmunds IP33 1AB', '8 St. Anne’s Road|Bury St Edmunds||IP33 1AB'],
    ['8 Fennel Street. Leeds. LS1 4AB', '8 Fennel Street|Leeds||LS1 4AB'],
  ],
  IE: [
    ['Sloe House, Dock Road, Limerick', 'Sloe House, Dock Road|Limerick||'],
    ['14 Sloe Street, Dublin 2, D02 XY45', '14 Sloe Street|Dublin 2||D02 XY45'],
    ['Main Street, Kenmare, Co. Kerry', 'Main Street|Kenmare|Co. Kerry|'],
    ['14 Sloe Road\nRanelagh\nDublin 6', '14 Sloe Road, Ranelagh|Dublin 6||'],
    ['Ballysloe, Ennis, Co Clare, V95 X2P1', 'Ballysloe|Ennis|Co Clare|V95 X2P1'],
    ['14 Sloe Street Lower, Cork, Ireland', '14 Sloe Street Lower|Cork||'],
    ['Unit 3, Sloe Retail Park, Naas, County Kildare', 'Unit 3, Sloe Retail Park|Naas|County Kildare|'],
  ],
  AU: [
    ['Shop 2/45 Wattle Pde, Manly NSW 2095', 'Shop 2/45 Wattle Pde|Manly|NSW|2095'],
    ['Level 1, 45 Wattle St\nSouth Yarra, Victoria, 3141', 'Level 1, 45 Wattle St|South Yarra|VIC|3141'],
    ['45 Wattle Road St Kilda Vic 3182', '45 Wattle Road|St Kilda|VIC|3182'],
    ['Cnr Wattle & Banksia Streets, Dubbo NSW 2830', 'Cnr Wattle & Banksia Streets|Dubbo|NSW|2830'],
    ['45 Wattle St, Manly 2095', '45 Wattle St|Manly||2095'],
  ],
  NZ: [
    ['27 Rimu Road, Ponsonby, Auckland 1011', '27 Rimu Road, Ponsonby|Auckland||1011'],
    ['27 Rimu Street\nWānaka 9305\nNew Zealand', '27 Rimu Street|Wānaka||9305'],
  ],
  DE: [
    ['Erlauer Landstraße 5, 61352 Bad Homburg', 'Erlauer Landstraße 5|Bad Homburg||61352'],
    ['Erlenstraße 5, 04109 Leipzig', 'Erlenstraße 5|Leipzig||04109'],
    ['Erlenstr.5a\nD-60311 Frankfurt am Main', 'Erlenstr.5a|Frankfurt am Main||60311'],
    [
      'An der Alten Erle 3-5 · 79098 Freiburg im Breisgau · Tel. 0761 496012',
      'An der Alten Erle 3-5|Freiburg im Breisgau||79098',
    ],
    ['Anna-Erle-Platz 1 10115 Berlin Deutschland', 'Anna-Erle-Platz 1|Berlin||10115'],
    ['Sie finden uns in der Kölner Straße 12 in 53111 Bonn.', 'Kölner Straße 12|Bonn||53111'],
    ['Erlenbrook 7\n22305 Hamburg', 'Erlenbrook 7|Hamburg||22305'],
    ['ERLENWEG 7 | 83646 BAD TÖLZ', 'ERLENWEG 7|BAD TÖLZ||83646'],
    ['53111 Bonn, Erlenweg 7', 'Erlenweg 7|Bonn||53111'],
    ['Erlen Str. 7 b, 06108 Halle (Saale)', 'Erlen Str. 7 b|Halle (Saale)||06108'],
    ['Erlenweg 7,53111 Bonn', 'Erlenweg 7|Bonn||53111'],
    ['Straße des 17. Juni 12, 10623 Berlin', 'Straße des 17. Juni 12|Berlin||10623'],
  ],
  AT: [
    ['Erlengasse 12/3/4, 1070 Wien', 'Erlengasse 12/3/4|Wien||1070'],
    ['Obererlach 14\nA-6370 St. Johann in Tirol', 'Obererlach 14|St. Johann in Tirol||6370'],
    ['1070 Wien, Erlengasse 12', 'Erlengasse 12|Wien||1070'],
  ],
  CH: [
    ['Erlenstrasse 9, CH-8001 Zürich', 'Erlenstrasse 9|Zürich||8001'],
    ['Rue des Aulnes 9, 2000 Neuchâtel', 'Rue des Aulnes 9|Neuchâtel||2000'],
    ['Erlenstrasse 9\nPostfach\n5400 Baden AG', 'Erlenstrasse 9|Baden|AG|5400'],
  ],
  FR: [
    ['12 rue des Aulnes, 75011 Paris', '12 rue des Aulnes|Paris||75011'],
    [
      '12 bis, avenue du Général Aulne - 13100 Aix-en-Provence',
      '12 bis, avenue du Général Aulne|Aix-en-Provence||13100',
    ],
    ['Place de l’Église\n24250 La Roque-Gageac', 'Place de l’Église|La Roque-Gageac||24250'],
    ['3 rue du 8 Mai 1945 69100 VILLEURBANNE Cedex', '3 rue du 8 Mai 1945|VILLEURBANNE||69100'],
    ['ZA des Aulnes, 4 impasse Verte, BP 12, 44 300 Nantes', '4 impasse Verte|Nantes||44300'],
    ['Au 12 rue des Aulnes à Lyon', '12 rue des Aulnes|Lyon||'],
    ['Le Bourg\n24250 Domme', 'Le Bourg|Domme||24250'],
    ['12 Grande Rue, 25000 Besançon', '12 Grande Rue|Besançon||25000'],
    ['12 rue des aulnes 75011 paris', '12 Rue des Aulnes|Paris||75011'],
  ],
  BE: [
    ['Elzenstraat 21 bus 3, 2000 Antwerpen', 'Elzenstraat 21 bus 3|Antwerpen||2000'],
    ['Chaussée des Aulnes, 210 - B-1050 Ixelles', 'Chaussée des Aulnes, 210|Ixelles||1050'],
  ],
  NL: [
    ['Elzenplein 4a | 3511 AB | Utrecht', 'Elzenplein 4a|Utrecht||3511 AB'],
    ['Jan van Elzenstraat 21-H, 1056AB Amsterdam', 'Jan van Elzenstraat 21-H|Amsterdam||1056 AB'],
    ['De Els 4\n5211 AB ’s-Hertogenbosch', 'De Els 4|’s-Hertogenbosch||5211 AB'],
    ['Elzenweg 4 2011 AB Alphen aan den Rijn', 'Elzenweg 4|Alphen aan den Rijn||2011 AB'],
    ['Elzenlaan 4, Utrecht', 'Elzenlaan 4|Utrecht||'],
  ],
  ES: [
    ['C/ del Aliso, 7, bajo izq., 28004 Madrid', 'C/ del Aliso, 7, bajo izq.|Madrid||28004'],
    ['Avda. de los Alisos nº 7\n41700 Dos Hermanas (Sevilla)', 'Avda. de los Alisos nº 7|Dos Hermanas|Sevilla|41700'],
    ['Carrer d’Aliso 7, Barcelona, 08012', 'Carrer d’Aliso 7|Barcelona||08012'],
    ['Plaza del Aliso s/n, C.P. 33500 Llanes, Asturias', 'Plaza del Aliso s/n|Llanes|Asturias|33500'],
    ['Ctra. N-340, km 12, 29600 Marbella', 'Ctra. N-340, km 12|Marbella||29600'],
    ['Aliso, 7 - 48001 Bilbao', 'Aliso, 7|Bilbao||48001'],
    ['Calle Aliso 7, 2º B\n28004 - Madrid', 'Calle Aliso 7, 2º B|Madrid||28004'],
  ],
  IT: [
    ['Piazza degli Ontani, 5 Firenze', 'Piazza degli Ontani, 5|Firenze||'],
    ['Via degli Ontani, 16/A - 50123 Firenze (FI)', 'Via degli Ontani, 16/A|Firenze|FI|50123'],
    ['P.zza G. Ontani 3r, 16121 Genova GE', 'P.zza G. Ontani 3r|Genova|GE|16121'],
    ['Loc. Pian degli Ontani\n53037 San Gimignano', 'Loc. Pian degli Ontani|San Gimignano||53037'],
    ['Corso XX Settembre 4 Bettona (PG) 06084', 'Corso XX Settembre 4|Bettona|PG|06084'],
    ['Via 4 Novembre, 16 – Roma', 'Via 4 Novembre, 16|Roma||'],
  ],
  PT: [
    ['Largo do Amieiro (Sintra)\nTel: 214 960 123', 'Largo do Amieiro|Sintra||'],
    ['Rua dos Amieiros, n.º 18, 1200-195 Lisboa', 'Rua dos Amieiros, n.º 18|Lisboa||1200-195'],
    [
      'Av. 25 de Abril 18, Loja B\n4400 - 123 Vila Nova de Gaia',
      'Av. 25 de Abril 18, Loja B|Vila Nova de Gaia||4400-123',
    ],
    ['R. dos Amieiros 18 1º Esq, 8000-100 Faro', 'R. dos Amieiros 18 1º Esq|Faro||8000-100'],
  ],
};

describe.each(Object.entries(WRITTEN))('%s', (country, cases) => {
  test.each(cases)('%j', (text, parts) => {
    const [street, locality, region, postalCode] = parts.split('|').map((part) => part || null);
    expect(addressIn(text, country)).toEqual({ street, locality, region, postalCode, country });
  });
});

test.each([
  ['US', 'Voted number 1 Best Place To Eat, Dayton Weekly 2019'],
  ['US', 'Just a 5 Minute Drive From Downtown'],
  ['US', 'Mail to P.O. Box 44, Stowe, VT 05672'],
  ['US', '500 Terry Francois Street, San Francisco, CA 94158'],
  ['US', '18 Hole Course\nOpen Daily'],
  ['US', '12 Month Warranty, Up To 12000'],
  ['US', 'Serving Dayton, OH 45402 and nearby'],
  ['GB', '3 Course Set Menu, Sunday Roast 2024'],
  ['GB', '2 Bed Garden View, Sleeps Four'],
  ['GB', 'Fennel Street, Marling'],
  ['CA', '© 2025 Quince Heights Animal Hospital\nTel 416 555 0142'],
  ['GB', 'We cover Leeds LS1, LS2 and LS6'],
  ['DE', 'Am Samstag 12 Uhr geöffnet'],
  ['DE', 'Am 3. Mai 2024 Eröffnung'],
  ['DE', 'Im Jahr 1998 Gründung der Firma'],
  ['DE', 'Amtsgericht Bonn HRB 12345 Geschäftsführer'],
  ['DE', 'Catering 20 Personen'],
  ['DE', 'Pizza 12\n1500 Gramm'],
  ['DE', 'Musterstraße 1, 12345 Musterstadt'],
  ['FR', '2 cours de yoga, Lundi'],
  ['IT', 'Prenota via WhatsApp 24 Ore'],
  ['ES', 'Corte de pelo largo 25 Euros'],
])('%s: %j is no address', (country, text) => {
  expect(addressIn(text, country)).toBeNull();
});

test('any text gives readings whose lines are in it', () => {
  const word = fc.constantFrom(
    ...Object.values(WRITTEN)
      .flat()
      .flatMap(([text]) => text.split(/\s/)),
  );
  const lines = fc.array(
    fc.array(word, { maxLength: 12 }).map((words) => words.join(' ')),
    { maxLength: 6 },
  );
  fc.assert(
    fc.property(lines, (text) =>
      readAddresses(text).every(
        ({ street, firstLine, lastLine }) =>
          street && 0 <= firstLine && firstLine <= lastLine && lastLine < text.length,
      ),
    ),
    { seed: 4, numRuns: 500 },
  );
});
