/** The photograph of the table. It stays in this browser, and is kept there across reloads. */

import type { Laid } from "../stage/underlay";
import type { Ground } from "../table/ground";
import { INCH, type LengthUnit, type State } from "../table/state";
import { taggedLens } from "./exif";
import { cameraOverTable, isOfSize, rescaled, type Shot } from "./placing";
import { handedTo, stored } from "./storage";

/** The longest side kept, in pixels: enough to trace from, and a texture that any phone can hold. */
const LONGEST = 3072;

export interface Photo {
  file: Blob;
  picture: HTMLCanvasElement;
  lens: number | undefined;
}

/** A stored photograph. One with no `unit` is in the table's. */
interface Kept {
  file: Blob;
  shot: Shot;
  unit?: LengthUnit;
}

/** What the photograph needs of the page. */
interface PhotoHost {
  readonly state: State;
  readonly ground: Ground;
  open(dialog: null): void;
  tell(words: string, tone: "bad"): void;
  redraw(): void;
}

export class Photos {
  /** The one whose corners are being marked. */
  marking: Photo | null = null;
  /** Whether the user traces things at their feet, not their tops. */
  foot = false;
  hidden = false;
  current: (Photo & Laid & { shot: Shot; unit: LengthUnit }) | null = null;
  /** The table's file when the photograph was last stored, which is what it is found by after a reload. */
  private storedUnder = "";

  constructor(private readonly app: PhotoHost) {}

  /** The photograph, if there is one of this table. */
  get laid(): Laid | null {
    const { current, app } = this;
    return current && !app.ground.board && isOfSize(current.shot, app.ground.size) ? current : null;
  }

  async open(file: Blob): Promise<void> {
    this.app.open(null);
    this.marking = await decoded(file).catch(() => {
      this.app.tell("That file is not a picture this browser can read. Try a JPEG or a PNG.", "bad");
      return null;
    });
    this.app.redraw();
  }

  /** It is stored before it is shown, so that a reload cannot lose a photograph that has been seen. */
  async adopt(photo: Photo, shot: Shot): Promise<void> {
    const { unit } = this.app.ground;
    await this.store(photo, shot, unit);
    this.lay(photo, shot, unit);
  }

  /** The photograph goes with the table into other units, and to another file when a copy is saved. */
  followTable(): void {
    const { current, app } = this;
    if (!current) return;
    if (this.storedUnder !== app.state.file) void this.store(current, current.shot, current.unit);
    if (current.unit !== app.ground.unit) this.lay(current, current.shot, current.unit);
  }

  private async store({ file }: Photo, shot: Shot, unit: LengthUnit): Promise<void> {
    const key = this.app.state.file;
    this.storedUnder = key;
    await stored((store) => store.put({ file, shot, unit }, key)).catch(() =>
      this.app.tell("This browser will not store the photo, so it will be gone after a reload.", "bad"),
    );
  }

  private lay(photo: Photo, marked: Shot, markedIn: LengthUnit): void {
    const { unit } = this.app.ground;
    const shot = rescaled(marked, INCH[unit] / INCH[markedIn]);
    const camera = cameraOverTable(shot);
    this.current = camera && { ...photo, shot, unit, projection: camera.projection };
    [this.marking, this.hidden] = [null, false];
    this.app.redraw();
  }

  forget = (): void => {
    this.current = this.marking = null;
    // With no storage there is nothing to remove.
    stored((store) => store.delete(this.app.state.file)).catch(() => {});
  };

  async recall(): Promise<void> {
    this.storedUnder = this.app.state.file;
    // A private window may have no storage, and then has no photograph to recall.
    const kept = await stored<Kept>((store) => store.get(this.storedUnder)).catch(() => undefined);
    if (kept) this.lay(await decoded(kept.file), kept.shot, kept.unit ?? this.app.ground.unit);
    else if (this.app.state.seat) await this.takeHanded();
  }

  private async takeHanded(): Promise<void> {
    const key = handedTo(location.pathname);
    const file = await stored<Blob>((store) => store.get(key)).catch(() => undefined);
    if (!file) return;
    await this.open(file);
    await stored((store) => store.delete(key));
  }
}

/** The picture the right way up: the decoder applies the rotation tag. */
async function decoded(file: Blob): Promise<Photo> {
  const image = await createImageBitmap(file, { imageOrientation: "from-image" });
  const shrink = Math.min(1, LONGEST / Math.max(image.width, image.height));
  const [width, height] = [Math.round(image.width * shrink), Math.round(image.height * shrink)];
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  picture.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  image.close();
  return { file, picture, lens: await taggedLens(file) };
}
