// Scores the built extractor on addresses from around the world: node scripts/address/score.mjs [--misses] [--no-country]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { extractListing } from '../../dist/extract/index.js';
import { foldName, foldWords } from '../../dist/language/fold.js';

const { values } = parseArgs({ options: { misses: { type: 'boolean' }, 'no-country': { type: 'boolean' } } });
const lines = readFileSync('test/fixtures/world-addresses.txt', 'utf8').trim().split('\n');
let [given, right] = [0, 0];
for (const line of lines) {
  const [country, text, street, towns, postcode] = line.split('|').map((cell) => cell.trim());
  const html = `<title>Larkspur Bakery</title><address>${text.replaceAll('⏎', '<br>')}</address>`;
  const options = values['no-country'] ? {} : { country };
  const found = extractListing([{ url: 'https://larkspur.example/', html }], options)?.address;
  const isRight =
    found &&
    foldWords(street)
      .split(' ')
      .every((word) => foldWords(found.street).replaceAll(' ', '').includes(word)) &&
    towns.split('=').some((town) => foldName(town) === foldName(found.locality ?? '')) &&
    foldName(found.postalCode ?? '').replace(country.toLowerCase(), '') === foldName(postcode);
  given += found ? 1 : 0;
  right += isRight ? 1 : 0;
  if (!isRight && values.misses) console.log(country, text, '→', found ? Object.values(found).join('|') : 'nothing');
}
console.log(`${lines.length} addresses: ${right} right, ${given - right} wrong, ${lines.length - given} not read`);
