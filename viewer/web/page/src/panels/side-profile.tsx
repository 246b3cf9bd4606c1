/** The table seen from the side, along the line of sight. Heights are stretched to fill the picture. */

import type { App } from "../app/app";
import { between, least, type XY } from "../geometry/plane";
import type { Profile } from "../table/rulings";

const [WIDTH, HEIGHT, MARGIN, FLOOR] = [360, 76, 10, 68];

type Section = Profile["sections"][number];

const thingOf = ({ kind, name }: Section) => `${kind} ${name}`;

/** Sections in runs that join end to start, as those along a slope do. */
function runsOf(sections: Section[]): Section[][] {
  const runs: Section[][] = [];
  for (const section of sections) {
    const last = runs.at(-1)?.at(-1);
    const joins = last && Math.abs(last.end - section.start) + Math.abs(last.top + last.top_rise - section.top) < 0.01;
    if (joins) runs.at(-1)?.push(section);
    else runs.push([section]);
  }
  return runs;
}

export function SideProfile({ profile, visible, app }: { profile: Profile; visible: boolean; app: App }) {
  const { length, margin, line, sections, crests, crest_line, blocker } = profile;
  const [first, last] = [-margin, length + margin];
  const heights = [
    ...line.map(([, z]) => z),
    ...crests.map(({ at }) => at[1]),
    ...sections.map(({ top, top_rise }) => top + Math.max(0, top_rise)),
  ];
  const highest = Math.max(2 * app.ground.inch, ...heights);
  const x = (along: number) => ((along - first) / (last - first)) * WIDTH;
  const y = (z: number) => FLOOR - (z / highest) * (FLOOR - MARGIN);
  const path = (...points: XY[]) => `M${points.map(([along, z]) => `${x(along)},${y(z)}`).join("L")}`;
  const stop = blocker ? between(line[0], line[1], blocker.at[0] / (length || 1)) : line[1];
  const { ground } = app;
  const { scenery } = ground.palette;
  const fill = (kind: string, name: string) =>
    kind === "unit" ? (app.unit(name)?.colour ?? scenery.unknown_unit) : ground.kindNamed(kind)?.colour;
  const peak = ({ name, at }: Profile["crests"][number]) => {
    const under = sections.filter((part) => part.name === name && part.start <= at[0] && at[0] <= part.end);
    const top = least(under, (part) => -part.top);
    return top && path([top.start, top.top], at, [top.end, top.top]);
  };
  /** Along the top and back along the bottom. What has no width or thickness is given a little. */
  const outline = (run: Section[]) => {
    const ends = run.flatMap(({ start, end, bottom, top, bottom_rise, top_rise }) => [
      { across: x(start), low: y(bottom), high: y(top) },
      {
        across: Math.max(x(end), x(start) + (run.length > 1 ? 0 : 1.5)),
        low: y(bottom + bottom_rise),
        high: y(top + top_rise),
      },
    ]);
    const upper = ends.map(({ across, high }) => `${across},${high}`);
    const isThin = ends.every(({ low, high }) => low - high < 2);
    const lower = ends.map(({ across, low, high }) => `${across},${isThin ? high + 2 : low}`);
    return `M${[...upper, ...lower.reverse()].join("L")}Z`;
  };
  return (
    <svg
      class={`profile ${visible ? "clear" : "blocked"}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Side profile"
    >
      <rect y={FLOOR} width={WIDTH} height={HEIGHT - FLOOR} fill={scenery.grass} />
      {[...new Set(sections.map(thingOf))].map((thing) => {
        const own = sections.filter((section) => thingOf(section) === thing);
        const { name, kind } = own[0] as Section;
        return (
          <path
            key={thing}
            class={name === blocker?.name && kind === blocker.kind ? "section blocker" : "section"}
            d={runsOf(own).map(outline).join("")}
            fill={fill(kind, name)}
            fill-opacity={ground.kindNamed(kind)?.look === "trees" ? 0.7 : 1}
          >
            <title>{name}</title>
          </path>
        );
      })}
      {crests.map((crest, n) => (
        <path
          key={n}
          class={blocker?.kind === "crest" && blocker.name === crest.name ? "crest blocker" : "crest"}
          d={peak(crest)}
        />
      ))}
      <path class="beyond" d={path(stop, line[1])} />
      <path class="ray" d={path(line[0], stop)} />
      {crest_line && (
        <path class="crest-line" d={path(...crest_line.line)}>
          <title>{`The crest of ${crest_line.name} is judged from ${crest_line.label}`}</title>
        </path>
      )}
      <circle class="eye" cx={x(0)} cy={y(line[0][1])} r="3" />
      {blocker && <circle class="stop" cx={x(stop[0])} cy={y(stop[1])} r="4" />}
    </svg>
  );
}
