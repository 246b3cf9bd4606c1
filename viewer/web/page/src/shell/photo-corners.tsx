/** The photograph with its four corners to mark, and a magnifier to mark them finely with a blunt finger. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { distance, least, minus, plus, times, type XY } from "../geometry/plane";
import { inOrder } from "../photo/camera";
import { finishTyping, ownTouches } from "../stage/gestures";

/** In pixels of the screen. */
const [REACH, LOUPE] = [36, 132];
const MAGNIFICATION = 4;
/** A corner follows a finger at this share of its pace. */
const GEARING = 0.35;

interface Marking {
  picture: HTMLCanvasElement;
  corners: XY[];
  set(corners: XY[]): void;
}

export function Corners({ picture, corners, set }: Marking) {
  const [frame, loupe] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const [held, hold] = useState<{ index: number; from: XY; finger: XY; perPixel: number; right: boolean } | null>(null);
  const spot = held && corners[held.index];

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
    const near = least(corners, (corner) => distance(corner, finger), corners.length < 4 ? REACH * perPixel : Infinity);
    if (!near) set([...corners, finger]);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const right = finger[0] < picture.width / 2;
    hold({ index: near ? corners.indexOf(near) : corners.length, from: near ?? finger, finger, perPixel, right });
  };
  const slide = (event: PointerEvent) => {
    if (held && spot)
      set(corners.with(held.index, plus(held.from, times(minus(pointOf(event), held.finger), GEARING))));
  };

  const ring = inOrder(corners);
  const line = (points: XY[]) => `M${points.join("L")}`;
  return (
    <div class="corners" ref={frame}>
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
        {["halo", "dot"].map((look) => (
          <path key={look} class={look} d={corners.map((corner) => `M${corner}h0`).join("")} />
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
