/** The photograph with the points to mark in it, and a magnifier to mark them finely with a blunt finger. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { distance, least, minus, plus, times, type XY } from "../geometry/plane";
import { inOrder } from "../photo/camera";
import { finishTyping, ownTouches } from "../stage/gestures";

/** In pixels of the screen. */
const LOUPE = 132;
/** While there are points still to mark, a finger this near to one takes hold of it. In pixels of the screen. */
const REACH = { wide: 36, fine: 9 };
const MAGNIFICATION = 4;
/** A corner follows a finger at this share of its pace. */
const GEARING = 0.35;

interface Marking {
  picture: HTMLCanvasElement;
  /** A rectangle's four corners, and then any two points along the table's edge. */
  points: XY[];
  wanted: number;
  /** The rectangle may be small in the picture, with its corners close together. */
  fine: boolean;
  set(points: XY[]): void;
}

export function Corners({ picture, points, wanted, fine, set }: Marking) {
  const [frame, loupe] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [held, hold] = useState<{ index: number; from: XY; finger: XY; perPixel: number; right: boolean } | null>(null);
  const spot = held && points[held.index];

  useLayoutEffect(() => frame.current?.prepend(picture), [picture]);
  useLayoutEffect(() => {
    const pen = loupe.current?.getContext("2d", { willReadFrequently: true });
    if (!pen || !held || !spot) return;
    const span = (LOUPE * held.perPixel) / MAGNIFICATION;
    pen.fillRect(0, 0, 2 * LOUPE, 2 * LOUPE);
    pen.drawImage(picture, spot[0] - span / 2, spot[1] - span / 2, span, span, 0, 0, 2 * LOUPE, 2 * LOUPE);
  });

  const toPicture = (event: PointerEvent) =>
    (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse() as DOMMatrix;
  const pointOf = (event: PointerEvent): XY => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture(event));
    return [x, y];
  };

  const press = (event: PointerEvent) => {
    finishTyping();
    const [finger, perPixel] = [pointOf(event), toPicture(event).a];
    const reach = points.length < wanted ? (fine ? REACH.fine : REACH.wide) * perPixel : Infinity;
    const near = least(points, (point) => distance(point, finger), reach);
    if (!near) set([...points, finger]);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const right = finger[0] < picture.width / 2;
    hold({ index: near ? points.indexOf(near) : points.length, from: near ?? finger, finger, perPixel, right });
  };
  const slide = (event: PointerEvent) => {
    if (held && spot) set(points.with(held.index, plus(held.from, times(minus(pointOf(event), held.finger), GEARING))));
  };

  const ring = inOrder(points.slice(0, 4));
  const line = (path: XY[]) => `M${path.join("L")}`;
  return (
    <div class={fine ? "corners fine" : "corners"} ref={frame}>
      <svg
        viewBox={`0 0 ${picture.width} ${picture.height}`}
        role="application"
        aria-label="The photograph"
        {...ownTouches}
        onPointerDown={press}
        onPointerMove={slide}
        onPointerUp={() => hold(null)}
        onPointerCancel={() => hold(null)}
      >
        {ring && <path class="edges" d={`${line(ring)}Z`} />}
        {ring && <path class="near" d={line(ring.slice(0, 2))} />}
        {points.length > 5 && <path class="edges" d={line(points.slice(4))} />}
        {["halo", "dot"].map((look) => (
          <path key={look} class={look} d={points.map((point) => `M${point}h0`).join("")} />
        ))}
      </svg>
      {held && (
        <div class={held.right ? "loupe right" : "loupe"}>
          <canvas ref={loupe} width={2 * LOUPE} height={2 * LOUPE} />
        </div>
      )}
    </div>
  );
}
