import { describe, expect, test } from 'vitest';
import { siteListing } from './listing.js';

const categoryOf = (body, country = 'GB', origin = undefined) =>
  siteListing({ '/': `<title>Tansy Quill</title><p>Tel +44 113 496 0123</p>${body}` }, { country, origin }).category;

describe('a trade that the title does not name', () => {
  test.each([
    ['GB', 'Third generation panelbeaters.', 'AutoBodyShop'],
    ['DE', 'Unsere Möbelschreinerei arbeitet für Praxis und Hotel.', 'HomeAndConstructionBusiness'],
    ['FR', 'Votre caviste indépendant.', 'LiquorStore'],
    ['ES', 'Somos una autoescuela familiar.', 'EducationalOrganization'],
    ['IT', 'La nostra falegnameria lavora su misura.', 'HomeAndConstructionBusiness'],
    ['NL', 'Wij verzorgen uw buitenschilderwerk.', 'HousePainter'],
    ['BR', 'O chaveiro do seu bairro.', 'Locksmith'],
    ['PL', 'Tanie przeprowadzki w całym kraju.', 'MovingCompany'],
    ['CZ', 'Vítejte v naší autoškole.', 'EducationalOrganization'],
    ['SK', 'Predaj nehnuteľností.', 'RealEstateAgent'],
    ['SE', 'Din lokala låssmed.', 'Locksmith'],
    ['DK', 'Byens ejendomsmægler.', 'RealEstateAgent'],
    ['NO', 'Profesjonell bilpleie.', 'AutoWash'],
    ['FI', 'Hoidamme kirjanpidon.', 'AccountingService'],
    ['HU', 'Költöztetés az egész országban.', 'MovingCompany'],
    ['RO', 'Reparăm acoperișuri.', 'RoofingContractor'],
    ['GR', 'Φροντιστήριο για όλες τις τάξεις.', 'EducationalOrganization'],
    ['TR', 'Mahallenizin çilingiri.', 'Locksmith'],
    ['JP', '外壁塗装はお任せください。', 'HousePainter'],
  ])('is read from the opening words in %s', (country, text, category) => {
    expect(categoryOf(`<p>${text}</p>`, country)).toBe(category);
  });

  test('is borne out by the domain', () => {
    expect(categoryOf('<p>Drains cleared.</p>', 'GB', 'https://plumber-otley.example')).toBe('Plumber');
  });

  test('is not that of its customers or its neighbours', () => {
    expect(categoryOf('<p>Trusted by the restaurant next door.</p>')).toBeNull();
  });

  test('is not one that a place to stay mentions in passing', () => {
    const body = '<p>All with central heating. Double rooms, en suite, from £80 per night. Enjoy your stay.</p>';
    expect(categoryOf(body)).toBe('LodgingBusiness');
  });
});
