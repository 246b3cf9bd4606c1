/** The pieces on offer: the user's own kit, which is kept in this browser, and then those that the server has. */
import { isAlike, type KitPiece, kitDocument, withPieces } from "../table/kits";
import type { LengthUnit } from "../table/state";
import { Refusal, request } from "./source";

const STORED = "crestline-kit";

export class Kit {
  own: KitPiece[] = recalled();
  private served: KitPiece[] = [];

  /** One of the user's own takes the place of a served piece of its name. */
  get pieces(): KitPiece[] {
    return [...this.own, ...except(this.served, this.own)];
  }

  async fetch(): Promise<void> {
    if (!this.served.length) this.served = (await request<{ pieces: KitPiece[] }>("kit")).pieces;
  }

  /** Add a piece to the user's kit, and give its name there. Another tab may have added to the kit meanwhile. */
  keep(piece: KitPiece): string {
    const pieces = withPieces(recalled(), [piece]);
    this.store(pieces);
    return (pieces.find((each) => isAlike(each, piece)) as KitPiece).name;
  }

  drop(piece: KitPiece): void {
    this.store(except(recalled(), [piece]));
  }

  /** Keep the pieces in a file, and say how many there were. The server reads it, as it would any table's. */
  async load(file: File): Promise<number> {
    const content = await base64(file);
    const { pieces } = await request<{ pieces: KitPiece[] }>("kit/read", { name: file.name, content });
    this.store(withPieces(recalled(), pieces));
    return pieces.length;
  }

  /** The user's kit as the text of a file. */
  async text(unit: LengthUnit): Promise<string> {
    return (await request<{ text: string }>("kit/write", { document: kitDocument(this.own, unit) })).text;
  }

  private store(pieces: KitPiece[]): void {
    try {
      localStorage.setItem(STORED, JSON.stringify(pieces));
    } catch {
      throw new Refusal("This browser will not store the kit. It may be full, or this may be a private window.");
    }
    this.own = pieces;
  }
}

function except(pieces: KitPiece[], others: KitPiece[]): KitPiece[] {
  const names = new Set(others.map(({ name }) => name.toLowerCase()));
  return pieces.filter(({ name }) => !names.has(name.toLowerCase()));
}

function recalled(): KitPiece[] {
  try {
    return JSON.parse(localStorage.getItem(STORED) ?? "[]");
  } catch {
    // A private window may have no storage, and then has no kit to recall.
    return [];
  }
}

function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
