// What a crawler's Chromium costs, sampled from /proc. Its processes are known by the folder that holds their profile.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

/** Gives the function that ends the sampling and returns the CPU time and the peak of proportional memory. */
export function watchChromium(folder) {
  const ticks = new Map();
  let peakKb = 0;
  const timer = setInterval(() => {
    let kb = 0;
    for (const id of readdirSync('/proc').filter((name) => /^\d+$/.test(name)))
      try {
        if (!readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(`--user-data-dir=${folder}`)) continue;
        const fields = readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1).split(' ');
        ticks.set(id, Number(fields[11]) + Number(fields[12]));
        kb += Number(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').match(/^Pss: +(\d+)/m)[1]);
      } catch {
        // It ended while it was being read.
      }
    peakKb = Math.max(peakKb, kb);
  }, 250);
  return () => {
    clearInterval(timer);
    return { cpuS: [...ticks.values()].reduce((sum, one) => sum + one, 0) / TICKS_A_SECOND, peakMb: peakKb / 1024 };
  };
}
