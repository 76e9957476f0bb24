/**
 * Platforms that give each customer a subdomain and are missing from the Public Suffix List. Each tenant is a site.
 * Stored rows are found by their domain, so a new entry needs a migration that moves them.
 */
export const SITE_BUILDERS: ReadonlySet<string> = new Set(
  `wordpress.com squarespace.com weebly.com weeblysite.com jimdo.com jimdofree.com jimdosite.com godaddysites.com
  business.site site123.me mystrikingly.com strikingly.com webnode.com webnode.page webnode.es webnode.fr webnode.it
  webnode.cz webnode.nl webs.com yolasite.com tumblr.com substack.com over-blog.com e-monsite.com tilda.ws ueniweb.com
  simplesite.com webador.com jouwweb.nl mozello.com bigcartel.com company.site sumupstore.com zohosites.com
  mailchimpsites.com ucoz.com ucoz.ru hatenablog.com amebaownd.com ghost.io myportfolio.com vpweb.com`.split(/\s+/),
);
