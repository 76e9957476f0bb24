import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readAddresses } from '../../src/extract/address/read.js';
import { withRelatives } from '../../src/language/detect.js';
import { foldName } from '../../src/language/fold.js';
import { inLanguages } from '../../src/language/languages.js';
import { listingOf } from './listing.js';

const short = ({ street, locality, region, postalCode }) => [street, locality, region, postalCode].join('|');
const read = (text, country) => readAddresses(text.split('\n'), country);

/** What a page writes, then its street, locality, region and postcode. */
const WRITTEN = {
  PL: [
    ['ul. Jaśminowa 14/3, 30-412 Kraków', 'ul. Jaśminowa 14/3|Kraków||30-412'],
    [
      'Gabinet Pod Lipą\nul. Jaśminowa 14 lok. 2\n30-412 Kraków\ntel. 601 000 123',
      'ul. Jaśminowa 14 lok. 2|Kraków||30-412',
    ],
    ['43-300 Bielsko-Biała, ul. 3 Maja 12A/1', 'ul. 3 Maja 12A/1|Bielsko-Biała||43-300'],
    ['Al. Jana Pawła II 61 01-031 Warszawa', 'Al. Jana Pawła II 61|Warszawa||01-031'],
    ['Brzozówka 18B,\n59-225 Nowa Wieś', 'Brzozówka 18B|Nowa Wieś||59-225'],
    ['ul.Jaśminowa 81, Warszawa, Wola', 'ul.Jaśminowa 81|Warszawa||'],
    ['Poznań, os. Pod Lipami 4', 'os. Pod Lipami 4|Poznań||'],
    ['Rynek 5, 33-100 Tarnów', 'Rynek 5|Tarnów||33-100'],
    ['ul. ks. J. Popiełuszki 7, 15-001 Białystok', 'ul. ks. J. Popiełuszki 7|Białystok||15-001'],
  ],
  CZ: [
    ['Šípková 1234/56, 120 00 Praha 2 - Vinohrady', 'Šípková 1234/56|Praha 2||120 00'],
    ['Na Výsluní 8\n60200 Brno\nIČO: 12345678', 'Na Výsluní 8|Brno||602 00'],
    ['nám. Míru 3, Ústí nad Labem, 400 01', 'nám. Míru 3|Ústí nad Labem||400 01'],
    ['28. října 15, 702 00 Ostrava', '28. října 15|Ostrava||702 00'],
    ['Šípková třída 81\n702 00 Ostrava', 'Šípková třída 81|Ostrava||702 00'],
    ['Lipová 12, Olomouc', 'Lipová 12|Olomouc||'],
    ['Dolní Lhota 45, 763 23 Dolní Lhota', 'Dolní Lhota 45|Dolní Lhota||763 23'],
    ['Šípková 12, Praha 6, 160 00', 'Šípková 12|Praha 6||160 00'],
    ['U Staré školy 4, 110 00 Praha 1', 'U Staré školy 4|Praha 1||110 00'],
  ],
  SK: [
    ['Jelšová 7, 831 01 Bratislava', 'Jelšová 7|Bratislava||831 01'],
    ['Námestie SNP 14\n974 01 Banská Bystrica', 'Námestie SNP 14|Banská Bystrica||974 01'],
  ],
  SE: [
    ['Salong Lärka Stora Lärkgatan 12B, 114 55 Stockholm', 'Stora Lärkgatan 12B|Stockholm||114 55'],
    ['Olof Lärkas väg 3\nSE-41301 Göteborg', 'Olof Lärkas väg 3|Göteborg||413 01'],
    ['Lärkvägen 5 903 26 Umeå', 'Lärkvägen 5|Umeå||903 26'],
    ['Du hittar oss på Lärkgatan 4 i Malmö.', 'Lärkgatan 4|Malmö||'],
  ],
  DK: [
    ['Lærkegade 12, 1. th., 2100 København Ø', 'Lærkegade 12, 1. th.|København Ø||2100'],
    ['H. C. Lærkes Vej 4B\nDK-8000 Aarhus C', 'H. C. Lærkes Vej 4B|Aarhus C||8000'],
    ['Ved Stranden 9 · 9000 Aalborg · Tlf. 98 12 00 00', 'Ved Stranden 9|Aalborg||9000'],
    ['Lærkevej 2, 2800 Kgs. Lyngby', 'Lærkevej 2|Kgs. Lyngby||2800'],
  ],
  NO: [
    ['Lerkegata 24\nSentrum\n0184 Oslo', 'Lerkegata 24|Oslo||0184'],
    ['Kong Lerkes gate 3 B, 5017 Bergen', 'Kong Lerkes gate 3 B|Bergen||5017'],
    ['Lerkeveien 9, 2. etg, 8622 Mo i Rana', 'Lerkeveien 9, 2. etg|Mo i Rana||8622'],
  ],
  FI: [
    ['Leivosenkatu 12 A 5, 00100 Helsinki', 'Leivosenkatu 12 A 5|Helsinki||00100'],
    ['Leivontie 3 (2. krs)\n33100 TAMPERE', 'Leivontie 3, 2. krs|TAMPERE||33100'],
  ],
  HU: [
    ['Cím: 7677 Orfű, Pacsirta utca 3. - Térkép', 'Pacsirta utca 3.|Orfű||7677'],
    ['1052 Budapest Pacsirta u. 12. fszt. 2.', 'Pacsirta u. 12. fszt. 2.|Budapest||1052'],
    ['H-6720 Szeged,\nKis Pál tér 5/A', 'Kis Pál tér 5/A|Szeged||6720'],
    ['1137 Budapest, XIII. kerület, Pacsirta körút 8.', 'Pacsirta körút 8.|Budapest||1137'],
    ['Budapest, Pacsirta út 40, 1036', 'Pacsirta út 40|Budapest||1036'],
    ['2000 Szentendre, Pacsirta köz 1.', 'Pacsirta köz 1.|Szentendre||2000'],
  ],
  RO: [
    ['Str. Ciocârliei nr. 12, bl. A3, ap. 4, Sector 3, București', 'Str. Ciocârliei nr. 12, bl. A3, ap. 4|București||'],
    ['Adresă: Cristian, str. Ion Ciocârlie, nr. 22, jud. Brașov', 'str. Ion Ciocârlie, nr. 22|Cristian|Brașov|'],
    ['Sibiu, Strada Teilor 447g, Gura Văii 557095\nRezervați o masă', 'Strada Teilor 447g|Gura Văii||557095'],
    ['Bd. 1 Decembrie 1918 nr. 5, 400001 Cluj-Napoca', 'Bd. 1 Decembrie 1918 nr. 5|Cluj-Napoca||400001'],
  ],
  GR: [
    ['Κορυδαλλού 12, Αθήνα 105 63', 'Κορυδαλλού 12|Αθήνα||105 63'],
    ['Λεωφ. Κορυδαλλού 140, Τ.Κ. 15124, Μαρούσι', 'Λεωφ. Κορυδαλλού 140|Μαρούσι||151 24'],
    ['Κ. Κορυδαλλού 38, Κέντρο\n73132 Χανιά, Κρήτη', 'Κ. Κορυδαλλού 38|Χανιά|Κρήτη|731 32'],
    ['25ης Μαρτίου 8, Νέα Σμύρνη', '25ης Μαρτίου 8|Νέα Σμύρνη||'],
    ['12 Korydallou Street, Athens 10563, Greece', '12 Korydallou Street|Athens||105 63'],
  ],
  TR: [
    ['Fener Mah. Tarla Kuşu Cd. No:51/1-2 Muratpaşa/Antalya', 'Fener Mah. Tarla Kuşu Cd. No:51/1-2|Muratpaşa|Antalya|'],
    [
      'Moda Mahallesi, Lale Sokak, No: 7 Kat: 2, 34710 Kadıköy / İstanbul',
      'Moda Mahallesi, Lale Sokak, No: 7 Kat: 2|Kadıköy|İstanbul|34710',
    ],
    ['Lale Cad. 1234. Sok. No:5 Çankaya ANKARA', 'Lale Cad. 1234. Sok. No:5|Çankaya|ANKARA|'],
    ['Lale Bulvarı No 18, Merkez/Sivas', 'Lale Bulvarı No 18, Merkez|Sivas||'],
  ],
  JP: [
    ['〒179-0074 東京都練馬区雲雀町6丁目8-46', '雲雀町6丁目8-46|練馬区|東京都|179-0074'],
    [
      '〒２３１－００２３\n神奈川県横浜市中区雲雀町１－２－３ ひばりビル2F',
      '雲雀町1-2-3 ひばりビル2F|横浜市中区|神奈川県|231-0023',
    ],
    ['住所：三重県四日市市雲雀町12番5号 TEL 059-000-0000', '雲雀町12番5号|四日市市|三重県|'],
    ['〒150-0001\n東京都渋谷区\n雲雀1-2-3', '雲雀1-2-3|渋谷区|東京都|150-0001'],
    ['〒5300001 大阪市北区雲雀2-4-9', '雲雀2-4-9|大阪市北区||530-0001'],
    ['長野県北佐久郡軽井沢町雲雀1234', '雲雀1234|北佐久郡軽井沢町|長野県|'],
    ['〒060-0001 北海道札幌市中央区北1条西2丁目3', '北1条西2丁目3|札幌市中央区|北海道|060-0001'],
    ['〒604-8001 京都府京都市中京区雲雀町45', '雲雀町45|京都市中京区|京都府|604-8001'],
    ['1-2-3 Hibari, Shibuya-ku, Tokyo 150-0001', '1-2-3 Hibari, Shibuya-ku|Tokyo||150-0001'],
  ],
  BR: [
    [
      'Rua das Cotovias, 1234 - Pinheiros, São Paulo - SP, 05422-000',
      'Rua das Cotovias, 1234, Pinheiros|São Paulo|SP|05422-000',
    ],
    [
      'Av. Cotovia, nº 50, sala 301\nCentro – Niterói/RJ\nCEP: 24.020-000',
      'Av. Cotovia, nº 50, sala 301, Centro|Niterói|RJ|24020-000',
    ],
    [
      'Rua 2, s/n, Lote 45 - Praia Rasa\nArmação dos Búzios - RJ - Brasil - Cep 28.950-000',
      'Rua 2, s/n, Lote 45, Praia Rasa|Armação dos Búzios|RJ|28950-000',
    ],
    ['R. Sete de Setembro, 88, Bairro Alto, Curitiba-PR', 'R. Sete de Setembro, 88, Bairro Alto|Curitiba|PR|'],
    ['Rua das Cotovias, 12 - Centro, Campinas - São Paulo', 'Rua das Cotovias, 12, Centro|Campinas|São Paulo|'],
    ['Rua das Cotovias, 12 - Moema - São Paulo', 'Rua das Cotovias, 12, Moema|São Paulo||'],
    [
      'Rua das Cotovias, 12 - CEP 30130-000 - Savassi - Belo Horizonte - MG',
      'Rua das Cotovias, 12, Savassi|Belo Horizonte|MG|30130-000',
    ],
  ],
  MX: [
    [
      'Av. Alondra 1602, Col. Del Valle, 03100 Ciudad de México, CDMX',
      'Av. Alondra 1602, Col. Del Valle|Ciudad de México|CDMX|03100',
    ],
    [
      'Alondra #245 Int. 3, Col. Americana, C.P. 44160, Guadalajara, Jal.',
      'Alondra #245 Int. 3, Col. Americana|Guadalajara|Jal.|44160',
    ],
    ['Calle 5 de Mayo No. 12, Centro, Puebla, Pue. CP 72000', 'Calle 5 de Mayo No. 12, Centro|Puebla|Pue.|72000'],
    [
      'Blvd. Alondra 300, esquina Av. Real,\nLas Lomas, Monterrey, Nuevo León',
      'Blvd. Alondra 300, Las Lomas|Monterrey|Nuevo León|',
    ],
    ['Calle 60 #491 x 57 y 59, Centro, 97000 Mérida, Yuc.', 'Calle 60 #491, Centro|Mérida|Yuc.|97000'],
  ],
  AR: [
    ['Av. Alondra 1234, Piso 3, C1043AAZ CABA', 'Av. Alondra 1234, Piso 3|CABA||C1043AAZ'],
    ['Alondra 2450, (2000) Rosario, Santa Fe', 'Alondra 2450|Rosario|Santa Fe|2000'],
    ['Avenida 51 Nº1746 (Casi Esquina 30).\nLa Plata, Bs As, Argentina', 'Avenida 51 Nº1746|La Plata|Bs As|'],
    ['Alondra 4800, Palermo, Buenos Aires', 'Alondra 4800, Palermo|Buenos Aires||'],
    ['San Martín 560, Quilmes, Buenos Aires', 'San Martín 560|Quilmes|Buenos Aires|'],
  ],
  IN: [
    ['209 Lark Plaza , Dr Mehta Road\nNear Old Mandir\nRajkot 360001', '209 Lark Plaza, Dr Mehta Road|Rajkot||360001'],
    [
      'Shop No. 4, Lark Heights, Baner Road, Baner, Pune - 411 045',
      'Shop No. 4, Lark Heights, Baner Road, Baner|Pune||411045',
    ],
    [
      '#12, 5th Cross, Indiranagar, Bengaluru, Karnataka 560038, India',
      '#12, 5th Cross, Indiranagar|Bengaluru|Karnataka|560038',
    ],
    ['Raja Lark Chowk, Devpura,\nHaridwar Uttarakhand, 249401', 'Raja Lark Chowk, Devpura|Haridwar|Uttarakhand|249401'],
    ['B-14, Lajpat Nagar, New Delhi-110024', 'B-14, Lajpat Nagar|New Delhi||110024'],
    ['Village Lark, Manali, Kullu, Himachal Pradesh 175130', 'Village Lark, Manali|Kullu|Himachal Pradesh|175130'],
    ['Plot No. 45, Road No. 10, Hyderabad - 500033', 'Plot No. 45, Road No. 10|Hyderabad||500033'],
    ['SCO 21, Sector 17, Chandigarh, 160017', 'SCO 21, Sector 17|Chandigarh||160017'],
    ['No. 7, Lakshmipuram, Coimbatore 641004', 'No. 7, Lakshmipuram|Coimbatore||641004'],
  ],
  ZA: [
    ['12 Lark Road, Sea Point, Cape Town, 8005', '12 Lark Road, Sea Point|Cape Town||8005'],
    [
      'Shop 3, Lark Centre, 1250 Heron Street\nHatfield\nPretoria\n0083',
      'Shop 3, Lark Centre, 1250 Heron Street, Hatfield|Pretoria||0083',
    ],
    ['Cnr Lark Ave & Heron Rd, Randburg, Gauteng, 2194', 'Cnr Lark Ave & Heron Rd|Randburg|Gauteng|2194'],
  ],
  SG: [
    ['10 Lark Road, #10-11 Heron Plaza, Singapore 079903', '10 Lark Road, #10-11 Heron Plaza|Singapore||079903'],
    ['Blk 123 Ang Mo Kio Ave 3 #01-234 S560123', 'Blk 123 Ang Mo Kio Ave 3 #01-234|Singapore||560123'],
    ['8 Jalan Lark\nSingapore (419123)', '8 Jalan Lark|Singapore||419123'],
  ],
  ID: [['Jl. Raya Lark No. 12, Ubud, Bali 80571', 'Jl. Raya Lark No. 12|Ubud|Bali|80571']],
  HR: [['Ulica ševa 12, 10000 Zagreb', 'Ulica ševa 12|Zagreb||10000']],
  EE: [['Lõokese 4\n10115 Tallinn', 'Lõokese 4|Tallinn||10115']],
  LU: [['12, rue des Alouettes\nL-1121 Luxembourg', '12, rue des Alouettes|Luxembourg||1121']],
  CA: [['438 Lark Ave., Suite 1800, Toronto', '438 Lark Ave., Suite 1800|Toronto||']],
  US: [['3151 Lark Ave Bldg K Ste 106 Costa Mesa, CA 92626', '3151 Lark Ave Bldg K Ste 106|Costa Mesa|CA|92626']],
  GB: [['12 Lark Street\nDidsbury\nManchester', '12 Lark Street, Didsbury|Manchester||']],
  ES: [['Calle Alondra 5, Barrio del Carmen, Valencia', 'Calle Alondra 5|Valencia||']],
};

const NO_ADDRESS = {
  PL: [
    'Strzyżenie damskie 80-120 zł',
    'NIP 123-456-78-90, REGON 123456789',
    'Pakiet 5 zabiegów',
    'Tel. 22 100-200 Recepcja',
    'Skrytka pocztowa 12',
  ],
  CZ: ['Dámský střih 450 Kč', 'Telefon 602 123 456 Jana', 'Balíček 3\n12 500 Kč', 'Otevřeno od roku 1998, Praha'],
  SE: ['Klippning 45 min, 650 kr', 'Org.nr 556123-4567 Stockholm', 'Box 123, 111 22 Stockholm', 'Tel 08-123 45 Växel'],
  DK: [
    '© 2024 Lærke Klinik',
    'Hold 2\n2025 Forår',
    'Tlf. 3312 4455 Mandag',
    'Pakke 1\n1200 Kr.',
    'Postboks 12, 2100 København',
  ],
  HU: ['Hajvágás 4500 Ft', '2024 Minden jog fenntartva', 'Csomag 2, 9000 Ft'],
  GR: ['Δευτέρα 9, Τρίτη 10', 'ΑΦΜ 123456789'],
  TR: ['Paket 3, 15000 TL', '25 yıllık deneyim, İstanbul'],
  JP: ['渋谷区で10年の実績', '練馬区の駅から徒歩5分', 'TEL 03-1234-5678', '横浜市中区で2020年に開業'],
  BR: ['CNPJ 12.345.678/0001-90', 'Mais de 500 clientes em São Paulo - SP', 'WhatsApp (11) 91234-5678'],
  AR: ['Desde 1985, Rosario', 'Corte $ 8500 Lunes'],
  IN: ['Packages from Rs. 150000', '10 Years Experience, Mumbai', 'Best Dental Centre in Pune'],
  ZA: ['Established 1998, Cape Town', '5 Star Lodge, 2019'],
  AE: ['Office 12, Level 3, 2024 Awards'],
  PT: ['R.I.P. to our dear brother, July 2019'],
};

describe.each(Object.entries(WRITTEN))('%s', (country, cases) => {
  test.each(cases)('%s', (text, expected) => expect(read(text, country).map(short)).toEqual([expected]));
});

describe.each(Object.entries(NO_ADDRESS))('not an address in %s', (country, lines) => {
  test.each(lines)('%s', (text) => expect(read(text, country).map(short)).toEqual([]));
});

test('branches that put the town first keep their own towns', () => {
  const found = read('1052 Budapest, Pacsirta u. 3.\n6720 Szeged, Rigó tér 5.', 'HU');
  expect(found.map(short)).toEqual(['Pacsirta u. 3.|Budapest||1052', 'Rigó tér 5.|Szeged||6720']);
});

test.each([
  ['PL', 'Zapraszamy do nas, godziny otwarcia', 'ul. Jaśminowa 14, 30-412 Kraków'],
  ['SE', 'Välkommen till oss och boka', 'Lärkgatan 12, 114 55 Stockholm'],
  ['NO', 'Velkommen til oss, bestill time hos våre frisører. Åpningstider', 'Lerkegata 24, 0184 Oslo'],
  ['DK', 'Velkommen til os, se vores åbningstider', 'Lærkegade 12, 2100 København'],
  ['BR', 'Fale conosco, nossos serviços', 'Rua das Cotovias, 12 - Moema, São Paulo - SP, 04500-000'],
  ['MX', 'Nuestros servicios y horario', 'Av. Alondra 16, Col. Del Valle, 44160 Guadalajara, Jal.'],
  ['IN', 'Visit us for your care', '12 Lark Road, Pune - 411045'],
  ['JP', 'お気軽にご来店ください', '〒179-0074 東京都練馬区雲雀町6-8-46'],
])('a page with no country given is placed in %s', (country, words, address) => {
  expect(listingOf(`<p>${words}</p><address>${address}</address>`, { country: null })?.address?.country).toBe(country);
});

test('an English page is not read in the style of another country', () => {
  const found = inLanguages(withRelatives([]), () => read('12 Lark Road, Carlton 3053', null));
  expect(found.map(({ countries }) => countries)).toEqual([['AU', 'NZ']]);
});

test('any jumble of address words is read without a fault, into text that it holds', () => {
  const words = Object.values(WRITTEN).flatMap((cases) => cases.flatMap(([text]) => text.split(' ')));
  const jumble = fc.array(fc.constantFrom(...words), { maxLength: 20 }).map((some) => some.join(' '));
  fc.assert(
    fc.property(jumble, fc.constantFrom('PL', 'HU', 'TR', 'BR', 'IN', 'HR'), (text, country) => {
      for (const { locality } of read(text, country)) expect(foldName(text)).toContain(foldName(locality ?? ''));
    }),
    { seed: 17, numRuns: 300 },
  );
});
