// Invented businesses whose facts a test can vary.

export const DENTIST = { name: 'Willow Dental', phone: '0113 496 0150', address: '2 Willow Lane, Leeds LS2 7EY' };
export const VAPE_SHOP = {
  name: 'Zenith Vape Outlet',
  phone: '0161 496 0177',
  address: '8 Quill Street, Manchester M4 1AB',
};
export const GRILL = { name: 'Otter Bar & Grill', phone: '0117 496 0133', address: '5 Wharf Road, Bristol BS1 6XN' };

const PROSE =
  '<p>We are a small team that has looked after this part of town for many years, and we are always glad to see a new face.</p>';

function page(name, body) {
  const title = name.replace('&', '&amp;');
  return `<!doctype html><html lang="en"><head><title>${title}</title></head><body><h1>${title}</h1>${PROSE}${body}</body></html>`;
}

/** The routes of a one-page site. */
export function siteOf({ name, phone, address, closes = '5pm', body = '' }) {
  const hours = `<h2>Opening hours</h2><p>Monday to Saturday 9am - ${closes}</p><p>Sunday closed</p>`;
  return { '/': page(name, `<address>${address}</address><p>Tel ${phone}</p>${hours}${body}`) };
}

export const BRANCHES = [
  { town: 'Leeds', address: '4 Fennel Street, Leeds LS1 4AB', phone: '0113 496 0101' },
  { town: 'Sheffield', address: '9 Forge Road, Sheffield S3 8RA', phone: '0114 496 0202' },
];

export function chainOf(name) {
  const sections = BRANCHES.map(
    ({ town, address, phone }) => `<section><h2>${town}</h2><address>${address}</address><p>Tel ${phone}</p></section>`,
  );
  return { '/': page(name, sections.join('')) };
}
