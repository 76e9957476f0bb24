import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext, type DetailedPeerCertificate, rootCertificates, type SecureContext } from 'node:tls';
import { LRUCache } from 'lru-cache';
import { HOUR } from '../model/time.js';
import { webUrl } from '../model/url.js';

const MAX_MISSING = 3;

let trust: SecureContext | undefined;
let roots: X509Certificate[] | undefined;

/** Loading the root certificates is slow, so it is done once, and only if a site speaks https. */
export function defaultTrust(): SecureContext {
  trust ??= createSecureContext();
  return trust;
}

function trustedRoots(): X509Certificate[] {
  const file = process.env.NODE_EXTRA_CA_CERTS;
  roots ??= [
    ...rootCertificates,
    ...((file && readFileSync(file, 'latin1').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g)) ||
      []),
  ].map((pem) => new X509Certificate(pem));
  return roots;
}

function issuerUrlOf(certificate: X509Certificate): URL | null {
  return webUrl(/^CA Issuers - URI:(http\S+)$/m.exec(certificate.infoAccess ?? '')?.[1] ?? '');
}

function isIssuedBy(certificate: X509Certificate, issuer: X509Certificate): boolean {
  return issuer.ca && certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);
}

/** Fetches the intermediate certificates that a server leaves out, as browsers do. */
export class Intermediates {
  /** By the URL of the first missing certificate. Many sites lack the same one. */
  private readonly known = new LRUCache<string, Promise<SecureContext | null>>({ max: 50, ttl: HOUR });

  constructor(private readonly download: (url: URL) => Promise<Uint8Array>) {}

  /** The roots with what this chain lacks, or `null` if it leads to none of them. The next handshake checks the whole chain. */
  async trustFor(sent: DetailedPeerCertificate): Promise<SecureContext | null> {
    let last = sent;
    for (const seen = new Set([last]); last.issuerCertificate && !seen.has(last.issuerCertificate); seen.add(last))
      last = last.issuerCertificate;
    const url = issuerUrlOf(new X509Certificate(last.raw));
    if (!url) return null;
    const completing = this.known.get(url.href) ?? this.complete(url).catch(() => null);
    this.known.set(url.href, completing);
    const completed = await completing;
    if (!completed) this.known.delete(url.href);
    return completed;
  }

  /** Nothing that was fetched is used unless its signatures lead up to a root, so it cannot become a root itself. */
  private async complete(first: URL): Promise<SecureContext | null> {
    const chain: X509Certificate[] = [];
    for (let url: URL | null = first; url && chain.length < MAX_MISSING; ) {
      const issuer: X509Certificate = new X509Certificate(await this.download(url));
      const below = chain.at(-1);
      if (below && !isIssuedBy(below, issuer)) return null;
      chain.push(issuer);
      if (trustedRoots().some((root) => isIssuedBy(issuer, root)))
        return createSecureContext({ ca: [...trustedRoots(), ...chain].map(String) });
      url = issuerUrlOf(issuer);
    }
    return null;
  }
}
