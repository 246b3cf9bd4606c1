/** The kit's pieces, as pictures to choose from. */
import type { App } from "../app/app";
import type { Kit } from "../client/kit";
import { minus } from "../geometry/plane";
import { PiecePicture } from "../panels/piece-picture";
import { useKit } from "../panels/use-kit";
import type { Ground } from "../table/ground";
import type { Keys } from "../table/keys";
import { entryIn, extentOf } from "../table/kits";
import { measured } from "../table/words";

interface Shelf {
  app: App;
  kit: Kit;
  chosen: string;
  choose(name: string): void;
}

export function KitShelf({ app, kit, chosen, choose }: Shelf) {
  const { ground } = app;
  return (
    <div class="row scrolling kit">
      {useKit(app, kit).map((piece) => {
        const { name, kind } = piece;
        const entry = entryIn(piece, ground.unit);
        return (
          <button
            key={name}
            type="button"
            class="button"
            aria-label={name}
            aria-pressed={name === chosen}
            onClick={() => choose(name)}
          >
            <PiecePicture kind={kind} entry={entry} ground={ground} />
            <span>{name}</span>
            <small>{sizeOf(entry, ground)}</small>
          </button>
        );
      })}
    </div>
  );
}

/** A straight wall has only a length. */
function sizeOf(entry: Keys, ground: Ground): string {
  const [low, high] = extentOf(entry);
  const [width, depth] = ground.tidied(minus(high, low));
  return width && depth ? `${width} × ${measured(depth, ground)}` : measured(width || depth, ground);
}
