/** Numbers and names as the page says them. */
import type { Ground } from "./ground";

const short = (value: number, places = 2) =>
  value.toLocaleString("en", { maximumFractionDigits: places }).replace("-", "−");

const SPELT = new Map([
  ["panzerblitz", "PanzerBlitz"],
  ["steppe-leader", "Steppe Leader"],
  ["sub-machine-gun", "Sub-machine gun"],
]);

export function counted(count: number, thing: string, things = `${thing}s`): string {
  // Just over one move is not one move, however it rounds.
  const over = count - Math.floor(count);
  const shown = short(over > 1e-9 && over < 0.01 ? Math.floor(count) + 0.01 : count);
  return `${shown} ${shown === "1" ? thing : things}`;
}

export function measured(length: number, { board, unit }: Ground): string {
  return board ? counted(length, "hex", "hexes") : `${short(length, unit === "mm" ? 0 : 2)} ${unit}`;
}

/** Nought and a hundred are kept for what is impossible and what is certain. */
export function percent(share: number | null | undefined): string | undefined {
  if (typeof share !== "number") return undefined;
  const whole = Math.round(share * 100);
  return whole === 0 && share > 0 ? "<1%" : whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

/** `wood` as "A wood", to start a sentence. */
export const withArticle = (thing: string): string => `${/^[aeiou]/.test(thing) ? "An" : "A"} ${thing}`;

/** `shell-burst` as "Shell burst"; marks and models such as `mk-iv` and `t-34-85` in their usual capitals. */
export function titled(key: string): string {
  if (SPELT.has(key)) return SPELT.get(key) as string;
  if (/^[a-z]{3,}-[\d.]+x[\d.]+$/.test(key)) return titled(key.replace(/(?<=\d)x/, " × "));
  if (/^[a-z]{1,2}-?\d/.test(key)) return key.toUpperCase();
  const words = /^\d+-/.test(key) ? key : key.replaceAll("-", " ");
  const spelt = words.replace(/\b(i[iv]+|smg|mg|at|ig|dukw)\b/g, (letters) => letters.toUpperCase());
  return spelt.charAt(0).toUpperCase() + spelt.slice(1);
}

/** A key such as `plunging_fire` as "Plunging fire". */
export const spoken = (key: string): string => titled(key.replaceAll("_", " "));
