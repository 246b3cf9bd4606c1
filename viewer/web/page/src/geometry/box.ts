/** An upright rectangle on the screen, in pixels. */
import { clamp, type XY } from "./plane";

export class Box {
  constructor(
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height = 17,
  ) {}

  holds([x, y]: XY): boolean {
    return this.meets(new Box(x - 2, y - 2, 4, 4));
  }

  nearest([x, y]: XY): XY {
    return [clamp(x, this.left, this.left + this.width), clamp(y, this.top, this.top + this.height)];
  }

  meets({ left, top, width, height }: Box): boolean {
    return (
      left < this.left + this.width &&
      this.left < left + width &&
      top < this.top + this.height &&
      this.top < top + height
    );
  }
}
