import { expect, test } from 'vitest';
import { durationIn, priceIn } from '../../src/extract/services/price.js';
import { languagesSpokenIn, withRelatives } from '../../src/language/detect.js';
import { inLanguages } from '../../src/language/languages.js';

const inCountry = (country, read) => inLanguages(withRelatives(languagesSpokenIn(country)), read);

test.each([
  ['PL', 'Strzyżenie od 80 zł', 'from 80 PLN'],
  ['PL', 'Implant 2 500 - 3 200 PLN', 'from 2500 PLN'],
  ['PL', 'Masaż 120,00zł', '120 PLN'],
  ['CZ', 'Barvení 1 200,- Kč', '1200 CZK'],
  ['SK', 'Strih od 15 €', 'from 15 EUR'],
  ['SE', 'Klippning 650:-', '650 SEK'],
  ['SE', 'Slingor från 1 450 kr', 'from 1450 SEK'],
  ['DK', 'Herreklip kr. 350,-', '350 DKK'],
  ['NO', 'Klipp fra kr 1 090', 'from 1090 NOK'],
  ['FI', 'Leikkaus alk. 39 €', 'from 39 EUR'],
  ['HU', 'Hajvágás 4.500 Ft-tól', 'from 4500 HUF'],
  ['HU', 'Korona 120 000 Ft', '120000 HUF'],
  ['RO', 'Tuns de la 60 lei', 'from 60 RON'],
  ['GR', 'Κούρεμα από 15 ευρώ', 'from 15 EUR'],
  ['TR', 'Saç kesimi 1.250,00 TL', '1250 TRY'],
  ['TR', 'Fön ₺300', '300 TRY'],
  ['JP', 'カット ¥4,400～', 'from 4400 JPY'],
  ['JP', 'カラー6,600円（税込）', '6600 JPY'],
  ['BR', 'Corte a partir de R$ 1.200,00', 'from 1200 BRL'],
  ['MX', 'Corte $350 MXN', '350 MXN'],
  ['MX', 'Implante $900 USD', '900 USD'],
  ['AR', 'Corte $ 12.500', '12500 ARS'],
  ['IN', 'Haircut Rs. 500/-', '500 INR'],
  ['IN', 'Bridal package ₹1,50,000', '150000 INR'],
  ['ZA', 'Colour from R1 250', 'from 1250 ZAR'],
  ['SG', 'Facial S$88', '88 SGD'],
  ['US', 'Recharge with R32', null],
  ['GB', 'Audi RS 6 service', null],
  ['US', 'Gutters up to 20 ft', null],
  ['PL', 'Pakiet 5 zabiegów', null],
  ['SE', 'Krav 3 krävs', null],
])('%s: %s', (country, line, expected) => {
  const price = inCountry(country, () => priceIn(line, country))?.price;
  expect(price ? `${price.from ? 'from ' : ''}${price.amount} ${price.currency}` : null).toBe(expected);
});

test.each([
  ['PL', 'Masaż 1,5 godz.', 90],
  ['HU', 'Masszázs 60 perc', 60],
  ['TR', 'Masaj 45 dk', 45],
  ['JP', '整体1時間30分', 90],
  ['GR', 'Μασάζ 50 λεπτά', 50],
])('%s: %s', (country, line, minutes) => expect(inCountry(country, () => durationIn(line))?.minutes).toBe(minutes));
