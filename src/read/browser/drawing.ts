import { escapeUTF8 } from 'entities';
import type { MissedRequest, RenderJob } from '../../consent/renderer.js';
import { SECOND } from '../../model/time.js';
import { MAX_BODY_BYTES } from '../../net/sender.js';
import { menuOpener, type Press, worthPressing } from './controls.js';
import type { Look } from './in-page/hands.js';
import type { Tab } from './tab.js';

/** These are on the page's own clock, which runs as fast as its scripts do. */
const WAIT_MS = { load: 3 * SECOND, terms: 10 * SECOND, route: SECOND, press: SECOND, scroll: 0.3 * SECOND };
/** A page with less text than this may be a splash screen, and is given longer. */
const SPLASH_CHARS = 300;
const SPLASH_STEP_MS = 2 * SECOND;
const MAX_SPLASH_STEPS = 5;
const MAX_PRESSES = 10;

/** Does on one page what a visitor would, and keeps what that has shown so far. */
export class Drawing {
  /** The page before anything was pressed; `null` if it is too large. */
  html: string | null | undefined;
  /** What presses brought to light, as markup. */
  revealed = '';
  leadsTo: string | null = null;
  /** What was missed of terms that a button opens. */
  missedTerms: MissedRequest | undefined;
  readonly pressed: Set<string>;

  /** `pressed` are the controls of the site's earlier pages, whose menu this one repeats. */
  constructor(
    private readonly tab: Tab,
    private readonly job: RenderJob,
    pressed: ReadonlySet<string>,
  ) {
    this.pressed = new Set(pressed);
  }

  async run(): Promise<void> {
    const { tab, job } = this;
    tab.traffic.data.clear();
    tab.traffic.scripts.clear();
    if (!(await this.moveWithinApp())) {
      tab.shell = job.hash;
      await tab.load(job.url, job.html);
      await this.settle(job.isTerms ? WAIT_MS.terms : WAIT_MS.load);
    }
    // Back at the top, since a bar with the phone number may hide on the way down.
    for (const isAtEnd of [true, false]) if (await tab.use('scroll', isAtEnd)) await tab.advance(WAIT_MS.scroll);
    const { url, chars } = await this.look();
    await this.keep();
    if (this.html && !job.isTerms && !(this.leadsTo && chars < SPLASH_CHARS)) await this.pressControls(url);
  }

  async keep(): Promise<void> {
    this.html = await this.tab.use('snapshot', MAX_BODY_BYTES);
    this.leadsTo = this.tab.traffic.leadsTo;
  }

  /** Terms are always loaded afresh, so that nothing of another page can pass for them. */
  private async moveWithinApp(): Promise<boolean> {
    const { tab, job } = this;
    if (job.isTerms || tab.shell !== job.hash) return false;
    const before = await this.look();
    tab.traffic.leadsTo = null;
    if (before.url === job.url || !(await tab.use('follow', job.url))) return false;
    const after = await this.settle(WAIT_MS.route);
    return after.url === job.url && after.digest !== before.digest && !tab.traffic.leadsTo;
  }

  private async settle(ms: number): Promise<Look> {
    for (let step = 0; ; step++) {
      await this.tab.advance(step ? SPLASH_STEP_MS : ms);
      const look = await this.look();
      if (look.chars >= SPLASH_CHARS || step === MAX_SPLASH_STEPS || this.tab.traffic.leadsTo) return look;
    }
  }

  private async look(): Promise<Look> {
    const look = await this.tab.use('look');
    for (const url of look.refused)
      this.tab.traffic.drop(url.replace(/^ws/, 'http'), 'we open no frame, worker or WebSocket');
    return look;
  }

  private async pressControls(from: string): Promise<void> {
    const { tab, job } = this;
    let url = from;
    let controls = await tab.use('controls');
    const opener = menuOpener(controls);
    if (opener && !this.pressed.has('menu')) {
      this.pressed.add('menu');
      url = await this.press(opener, url);
      controls = [...controls, ...(await tab.use('controls'))];
    }
    const keyOf = ({ kind, label }: Press): string => `${kind === 'tab' ? job.url : ''} ${label}`;
    const presses = worthPressing(controls).filter((press) => !this.pressed.has(keyOf(press)));
    for (const press of presses.slice(0, MAX_PRESSES)) {
      this.pressed.add(keyOf(press));
      url = await this.press(press, url);
    }
  }

  /** Gives the address that the page is at afterwards. */
  private async press({ id, label, purpose }: Press, from: string): Promise<string> {
    const { tab } = this;
    const { traffic } = tab;
    const isTerms = purpose === 'terms';
    const data = [...traffic.data];
    const { missedTerms } = this;
    const { lastMissed } = traffic;
    if (isTerms) this.missedTerms ??= { url: this.job.url, why: 'they were still loading', isPassing: true };
    traffic.leadsTo = null;
    await tab.use('press', id);
    await tab.advance(isTerms ? WAIT_MS.load : WAIT_MS.press);
    const { url } = await this.look();
    const { html, opened } = await tab.use('revealed', MAX_BODY_BYTES);
    const text = escapeUTF8(label);
    const target = opened ?? traffic.leadsTo ?? (pageAt(url) === pageAt(from) ? null : url);
    this.missedTerms = missedTerms;
    if (target) {
      // Another page has rules and signals of its own, so what it showed is dropped, and the visit is given a link.
      this.revealed += `<nav><a href="${escapeUTF8(target)}">${text}</a></nav>`;
      traffic.data.clear();
      for (const reply of data) traffic.data.add(reply);
      return url;
    }
    if (isTerms && traffic.lastMissed !== lastMissed) this.missedTerms ??= traffic.lastMissed;
    const name = `knockfirst-view-${id}`;
    const opens = isTerms || purpose === 'notice' ? `<button aria-controls="${name}">${text}</button>` : '';
    if (html) this.revealed += `${opens}<section id="${name}">${html}</section>`;
    return url;
  }
}

/** An address without a fragment that only marks a place on the page. */
function pageAt(url: string): string {
  return url.replace(/#(?!!?\/.).*/, '');
}
