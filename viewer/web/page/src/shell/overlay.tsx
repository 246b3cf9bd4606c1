/** Lines, pins, handles and names, drawn flat over the 3D picture so that they stay sharp and are never hidden. */
import type { App } from "../app/app";
import type { Handle } from "../app/mode";
import { minus, oval, rectangle, type XY, type XYZ } from "../geometry/plane";
import type { View } from "../stage/view";
import type { Mark } from "../table/rulings";

const pathOf = (view: View, points: XYZ[]) => {
  const pixels = view.projectLine(points).map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`);
  return pixels.length ? `M${pixels.join("L")}` : "";
};

export function Overlay({ app }: { app: App }) {
  const { view, ground, display, labels } = app;
  const edge = rectangle([0, 0], ground.size).map((corner) => view.project([...corner, 0]) ?? [0, 0]);
  return (
    <div class={display.wantsPlace ? "overlay aiming" : "overlay"}>
      <svg aria-hidden="true">
        {!view.eye && <polygon class="edge" points={edge.join(" ")} />}
        <HexNames app={app} />
        {labels.map(
          ({ unit, isSquad, colour, point, box }) =>
            unit !== undefined &&
            !isSquad && <path key={unit} class="leader" stroke={colour} d={`M${point}L${box.nearest(point)}`} />,
        )}
        {!view.eye && <Rings app={app} />}
        {display.marks?.map((mark, n) => (
          <Drawn key={n} mark={mark} view={view} />
        ))}
        {display.handles?.map((handle, n) => (
          <Grip key={n} handle={handle} view={view} />
        ))}
      </svg>
      {labels.map(({ text, note, look, colour, box }, n) => (
        <span
          key={n}
          class={`label ${look}`}
          data-note={note}
          style={{
            translate: `${Math.round(box.left)}px ${Math.round(box.top)}px`,
            width: `${box.width}px`,
            backgroundColor: colour,
          }}
        >
          {text}
        </span>
      ))}
    </div>
  );
}

/** Round each chosen model. A curved base is followed closely. */
function Rings({ app }: { app: App }) {
  const { view, display } = app;
  const chosen = (display.chosen ?? []).flatMap((name) => app.models(name)).map(({ name }) => name);
  const ringed = app.units.filter(({ name }) => chosen.includes(name));
  return (
    <g>
      {ringed.map(({ name, at, z, size: [length, width], facing, shape, squad }) => {
        const across = Math.hypot(length, width) + (squad === null ? 10 * view.scale : 0);
        const size: XY =
          squad === null || shape === "box" ? [across, across] : [width + 2 * view.scale, length + 2 * view.scale];
        const points = oval(at, size, facing).map((point): XYZ => [...point, z]);
        return <path key={name} class="ring" d={`${pathOf(view, points)}Z`} />;
      })}
    </g>
  );
}

function Drawn({ mark, view }: { mark: Mark; view: View }) {
  if (mark.type === "pin") {
    const pixel = view.project(mark.at);
    return pixel && <circle class={`pin ${mark.tone}`} cx={pixel[0]} cy={pixel[1]} r="5" />;
  }
  if (mark.type !== "line" || view.eye) return null;
  const d = pathOf(view, mark.points);
  return (
    <g class={`line ${mark.tone}${mark.dashed ? " dashed" : ""}`}>
      <path class="casing" d={d} />
      <path d={d} />
    </g>
  );
}

const GRIPS: Record<Handle["look"], [radius: number, glyph: string]> = {
  corner: [6, ""],
  chosen: [9, ""],
  add: [7, "M-3.5 0h7M0-3.5v7"],
  turn: [10, "M4.5 1a4.6 4.6 0 1 1-1.5-4.5M4-6v3.2H.8"],
  end: [8, "M0 0h0"],
};

function Grip({ handle, view }: { handle: Handle; view: View }) {
  const pixel = view.project(handle.at);
  const stem = handle.stem && view.project(handle.stem);
  const [radius, glyph] = GRIPS[handle.look];
  return (
    pixel && (
      <g class={`grip ${handle.look}`} transform={`translate(${pixel})`}>
        {stem && <path class="stem" d={`M0,0L${minus(stem, pixel)}`} />}
        <circle r={radius} />
        <path d={glyph} />
      </g>
    )
  );
}

/** Shown once the hexes are large enough on the screen to hold them. */
function HexNames({ app: { ground, view } }: { app: App }) {
  const { board } = ground;
  if (!board || view.eye || board.hex_size / view.scale < 34) return null;
  const onScreen = ([x, y]: XY) => x > 0 && y > 0 && x < view.pixels[0] && y < view.pixels[1];
  return (
    <g class="hex-names">
      {board.hexes.map(({ name, centre: [x, y], z }) => {
        const pixel = view.project([x, y + board.hex_size * 0.27, z]);
        return (
          pixel &&
          onScreen(pixel) && (
            <text key={name} x={pixel[0]} y={pixel[1]}>
              {name}
            </text>
          )
        );
      })}
    </g>
  );
}
