/** Fingers and the mouse, read as taps, drags of things on the table, and moves of the camera. */
import { bearing, between, distance, minus, type XY } from "../geometry/plane";
import type { View } from "./view";

export interface PixelDrag {
  move(pixel: XY): void;
  end(): void;
  cancel(): void;
}

export interface Hands {
  /** `isRepeat` marks the second half of a double tap. */
  tap(pixel: XY, isRepeat: boolean): void;
  /** Take hold of what is at a pixel; null leaves the drag to the camera. */
  grab(pixel: XY): PixelDrag | null;
}

/** How many pixels a press may wander and still be a tap. */
const WOBBLE = { mouse: 4, finger: 8 };
/** A tap this soon after the last, and this near it, is part of a double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 14 };

/**
 * Keep touches from the browser's own gestures. `touch-action` alone does not: Chrome still reads a quick swipe as a
 * fling, and spends the next tap, on whatever button, in stopping it.
 */
export const ownTouches = { onTouchStart: (event: TouchEvent) => event.preventDefault() };

/** A touch that we own does not take the focus, so what was being typed has to be entered by hand. */
export function finishTyping(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

export function watchGestures(element: HTMLElement, view: View, hands: Hands): void {
  const fingers = new Map<number, XY>();
  let pressed: XY | null = null;
  let stroke: PixelDrag | null = null;
  let lastTap = { pixel: [0, 0] as XY, time: -Infinity };

  const pixelOf = (event: MouseEvent): XY => {
    const { left, top } = element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  const tap = (pixel: XY, time: number) => {
    const isRepeat = time - lastTap.time < DOUBLE_TAP.ms && distance(pixel, lastTap.pixel) < DOUBLE_TAP.pixels;
    lastTap = { pixel, time };
    hands.tap(pixel, isRepeat);
  };

  const abandon = () => {
    stroke?.cancel();
    stroke = pressed = null;
  };

  element.addEventListener("pointerdown", (event) => {
    finishTyping();
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pixelOf(event));
    abandon();
    if (fingers.size === 1 && event.button === 0 && !event.shiftKey) pressed = pixelOf(event);
  });

  element.addEventListener("pointermove", (event) => {
    const [last, now] = [fingers.get(event.pointerId), pixelOf(event)];
    if (!last) return;
    if (pressed) {
      if (distance(pressed, now) < WOBBLE[event.pointerType === "mouse" ? "mouse" : "finger"]) return;
      stroke = hands.grab(pressed);
      pressed = null;
    }
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    if (stroke) stroke.move(now);
    else if (other) pinch(view, other, last, now);
    else if (view.above || event.shiftKey || event.buttons > 1) view.pan(last, now);
    else view.orbit(minus(now, last));
  });

  element.addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    if (pressed) tap(pressed, event.timeStamp);
    stroke?.end();
    stroke = pressed = null;
  });

  element.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    abandon();
  });

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps; some mice count in lines.
    const rate = event.ctrlKey ? 0.01 : event.deltaMode ? 0.04 : 0.0015;
    view.zoom(Math.exp(-event.deltaY * rate), pixelOf(event));
  };
  element.addEventListener("wheel", wheel, { passive: false });
  // Chrome gives a touch to the nearest thing that takes clicks. Without this, buttons beside the table steal them.
  element.addEventListener("click", () => {});
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** One of two fingers has moved: slide, zoom and twist the table to stay under both. */
function pinch(view: View, still: XY, from: XY, to: XY): void {
  view.pan(between(still, from), between(still, to));
  view.zoom(Math.max(distance(still, to), 1) / Math.max(distance(still, from), 1), between(still, to));
  view.twist(((bearing(still, to) - bearing(still, from) + 540) % 360) - 180);
}
