/** Abbreviations whose full stop ends no sentence, though a capital follows. A short word before a small letter needs no entry. */
export const ABBREVIATIONS: ReadonlySet<string> = new Set(
  `inc ltd corp llc incl excl vs mr mrs ms dr st approx cf av avda bd mme sr sra ej lda ltda lgs
  bzw bspw ggf inkl insb insbes sog vgl abs ziff gem evtl zzgl str bijv bv evt resp fx eks jf dvs esim ns
  např napr tj tzv tzw np npr ul kft ún πχ δηλ şti напр ул`.split(/\s+/),
);
