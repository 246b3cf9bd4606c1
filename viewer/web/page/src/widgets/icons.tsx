/** Line icons, each one path on a 24 × 24 grid. */
import { isWatercourse, type Kind, type Look } from "../table/kinds";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const wave = (y: number) => `M3 ${y}q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0`;
const HEX = "M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5z";

const LOOKS: Record<Look, string> = {
  slopes: "M2 19v-4h4v-4h3V7h6v4h3v4h4v4z",
  trees: "M12 2l5 7h-2.5l5 8h-15l5-8H7zM12 17v5",
  house: "M4 11l8-7 8 7v9H4zM10 20v-6h4v6",
  track: "M9 3L4 21h16L15 3zM12 6v2M12 11v2M12 16v2",
  shallows: `${wave(7)}${wave(18)}${ring(6, 12.5, 1.5)}${ring(12, 12.5, 1.5)}${ring(18, 12.5, 1.5)}`,
  deck: "M2 7h20v11h-4a6 6 0 0 0-12 0H2z",
  masonry: "M3 7h18v11H3zM3 12.5h18M9 7v5.5M15 7v5.5M12 12.5V18",
  bushes: "M3 18v-6a3 3 0 0 1 6-1a3 3 0 0 1 6 0a3 3 0 0 1 6 1v6z",
  water: "M3 13c0-5 6-8 10-6s8 0 8 5-5 7-9 6-9 0-9-5z",
  marsh: "M3 17h18v3H3zM12 17V5M8 17L6 9M16 17l2-8",
  cloud: "M7 19a4 4 0 0 1-1-7.9a5.5 5.5 0 0 1 10.6-1.6A4.8 4.8 0 0 1 17 19z",
  slab: "M7 7h15l-5 5H2zM4 12v8M15 12v8M20 9v7",
  shell: "M4 20V4h5v3h3v4h4v3h4v6zM7 10v2M11 20v-4h3v4",
  border: "M4 4h7v16H4zM14 4h2M19 4h1v2M20 10v4M20 18v2h-1M14 20h2",
  token: `${ring(12, 12, 8)}${ring(12, 12, 2.5)}`,
  field: "M6 6h15l-3 12H3zM11 6L8 18M16 6l-3 12",
};

const PATHS: Record<string, string> = {
  sight: `M2 12q10-13 20 0q-10 13-20 0z${ring(12, 12, 2.8)}`,
  move: `${ring(5, 19, 2)}M7 19h7a3.5 3.5 0 0 0 0-7h-4a3.5 3.5 0 0 1 0-7h10M17 2l3 3-3 3`,
  template: `${ring(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  measure: "M2.5 16.5l14-14 5 5-14 14zM6 13l2 2M9.5 9.5l3 3M13 6l2 2",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  tick: "M4 13l5 5L20 7",
  close: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  zoom: `${ring(10, 10, 6.5)}M15 15l6 6M7 10h6M10 7v6`,
  shade: `${ring(12, 12, 9)}M12 3v18M12 9l5-4.5M12 14l8-7M12 19l9-8`,
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  plan: "M4 4h16v16H4zM4 12h16M12 4v16",
  solid: `${HEX}M3.8 7.25L12 12l8.2-4.75M12 12v9.5`,
  photo: `M3 8h4l2-3h6l2 3h4v12H3z${ring(12, 13.5, 3.5)}`,
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  kit: "M3 9h18v11H3zM9 9V5h6v4M3 14h18M12 12v4",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  select: "M6 3l13 9-6 1.5L9.5 20z",
  unit: "M5 13h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6zM7 13l1-5h6l1 5M15 10h7",
  ...LOOKS,
  "wide-water": "M3 8q4.5-5 9 0t9 0v8q-4.5 5-9 0t-9 0z",
  "narrow-water": "M3 11q4.5-5 9 0t9 0v3q-4.5 5-9 0t-9 0z",
  hexes: HEX,
  hexsides: "M12 7v10M13.5 7v10M12.7 7L5 3M12.7 7L20 3M12.7 17L5 21M12.7 17L20 21",
  roads: "M9 3L4 21M15 3l5 18M12 5v3M12 11v3M12 17v3",
};

/** The name of a kind's icon. `inch` is an inch in the table's units. */
export function iconOf(kind: Kind, inch: number): string {
  if (!isWatercourse(kind)) return kind.look;
  return kind.width < 2 * inch ? "narrow-water" : "wide-water";
}

export function Icon({ name, tint }: { name: string; tint?: string | undefined }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} fill={tint ?? "none"} />
    </svg>
  );
}
