import { useEffect } from "preact/hooks";
import type { App } from "../app/app";
import type { Kit } from "../client/kit";
import { wordsOf } from "../client/source";
import type { KitPiece } from "../table/kits";

/** The kit's pieces. The server's are fetched when they are first shown. */
export function useKit(app: App, kit: Kit): KitPiece[] {
  useEffect(() => void kit.fetch().then(app.redraw, (error) => app.tell(wordsOf(error), "bad")), [app, kit]);
  return kit.pieces;
}
