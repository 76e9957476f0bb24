export interface Platform {
  name: string;
  /** How its `<meta name="generator">` starts, in lower case. */
  generator?: string;
  /** Reply headers that only its servers send. */
  headers?: string[];
  /** Parts of the addresses of its own scripts and style sheets; never of a widget that other sites embed. */
  assets?: string[];
  /** Where every site on it has its terms, if it has any. */
  termsPath?: string;
}

/** The first that matches wins, so a shop system comes before the content system that it runs on. */
export const PLATFORMS: readonly Platform[] = [
  {
    name: 'shopify',
    headers: ['x-shopid', 'x-shopify-stage'],
    assets: ['cdn.shopify.com/s/files/', 'cdn.shopify.com/shopifycloud/', '/cdn/shop/t/', '/cdn/shopifycloud/'],
    termsPath: '/policies/terms-of-service',
  },
  { name: 'wix', generator: 'wix.com', headers: ['x-wix-request-id'], assets: ['static.parastorage.com/'] },
  { name: 'squarespace', generator: 'squarespace', assets: ['assets.squarespace.com/', 'static1.squarespace.com/'] },
  { name: 'webflow', generator: 'webflow', assets: ['.website-files.com/', 'uploads-ssl.webflow.com/'] },
  { name: 'godaddy', generator: 'starfield technologies', assets: ['img1.wsimg.com/blobby/'] },
  { name: 'square', generator: 'square online' },
  { name: 'weebly', assets: ['.editmysite.com/'] },
  { name: 'duda', assets: ['static.cdn-website.com/', 'irp.cdn-website.com/', '.multiscreensite.com/'] },
  { name: 'jimdo', generator: 'jimdo', headers: ['x-jimdo-wid'], assets: ['.jimstatic.com/'] },
  { name: 'ionos', generator: 'ionos mywebsite', assets: ['cdn.website-start.de/'] },
  { name: 'hostinger', generator: 'hostinger', assets: ['assets.zyrosite.com/'] },
  { name: 'webnode', generator: 'webnode' },
  { name: 'framer', generator: 'framer', assets: ['framerusercontent.com/sites/'] },
  { name: 'tilda', assets: ['static.tildacdn.'] },
  { name: 'hubspot', generator: 'hubspot', headers: ['x-hs-hub-id'] },
  { name: 'bigcommerce', assets: ['.bigcommerce.com/s-'] },
  { name: 'prestashop', generator: 'prestashop' },
  { name: 'ghost', generator: 'ghost ' },
  { name: 'blogger', generator: 'blogger' },
  { name: 'wordpress', generator: 'wordpress', assets: ['/wp-content/', '/wp-includes/'] },
  { name: 'drupal', generator: 'drupal', headers: ['x-drupal-cache', 'x-drupal-dynamic-cache'] },
  { name: 'joomla', generator: 'joomla' },
  { name: 'typo3', generator: 'typo3', assets: ['/typo3temp/', '/typo3conf/'] },
  { name: 'contao', generator: 'contao' },
];
