// What all the processes that a crawler starts cost, sampled from /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;
const SAMPLE_MS = 500;
/** Proportional memory is costly to read. */
const SAMPLES_A_WEIGHING = 4;

function read(id, file) {
  try {
    return readFileSync(`/proc/${id}/${file}`, 'latin1');
  } catch {
    return ''; // it has ended since it was listed
  }
}

function familyOf(root) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((id) => {
      const fields = read(id, 'stat').split(') ').at(-1).split(' ').map(Number);
      return { id: Number(id), parent: fields[1], own: fields[11] + fields[12], ended: fields[13] + fields[14] };
    });
  const family = all.filter(({ id }) => id === root);
  for (const member of family) family.push(...all.filter(({ parent }) => parent === member.id));
  return family;
}

/** Gives the function that ends the sampling. That returns the descendants' CPU time, and the peak memory of all together. */
export function watchDescendants(root) {
  let [ticks, peakKb, samples] = [0, 0, 0];
  const sumOf = (family, of) => family.reduce((sum, member) => sum + of(member), 0);
  const kbOf = ({ id }) => Number(read(id, 'smaps_rollup').match(/^Pss: +(\d+)/m)?.[1] ?? 0);
  const timer = setInterval(() => {
    const family = familyOf(root);
    // A process that has ended counts in its parent's total.
    ticks = Math.max(
      ticks,
      sumOf(family, ({ id, own, ended }) => ended + (id === root ? 0 : own)),
    );
    if (samples++ % SAMPLES_A_WEIGHING === 0) peakKb = Math.max(peakKb, sumOf(family, kbOf));
  }, SAMPLE_MS);
  return () => {
    clearInterval(timer);
    return { cpuS: ticks / TICKS_A_SECOND, peakMb: peakKb / 1024 };
  };
}
