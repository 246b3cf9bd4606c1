/** Who sees whom: a row for each observer and a column for each target. A tap on a square rules on that pair. */
import type { App } from "../app/app";
import { toneOfPair } from "../table/pairs";
import type { PairSighting } from "../table/rulings";
import { shortName } from "../table/squads";
import { spoken } from "../table/words";

interface Grid {
  app: App;
  pairs: PairSighting[];
  /** The effect for which the targets that qualify are marked. */
  effect: string | undefined;
  choose(pair: PairSighting): void;
}

const GLYPHS: Record<string, string> = { clear: "●", warning: "◐", blocked: "×" };

export function PairGrid({ app, pairs, effect, choose }: Grid) {
  const observers = [...new Set(pairs.map(({ observer }) => observer))];
  const targets = [...new Set(pairs.map(({ target }) => target))];
  const heading = (name: string) => shortName(app.unit(name) ?? { name, squad: null });
  const meanings: Record<string, string> = {
    clear: "Seen",
    ...(effect === undefined ? {} : { warning: `Seen, and qualifies for ${spoken(effect).toLowerCase()}` }),
    blocked: "Not seen",
  };
  const square = (observer: string, target: string) => {
    const pair = pairs.find((each) => each.observer === observer && each.target === target);
    if (!pair) return null;
    const tone = toneOfPair(pair, effect);
    const act = () => {
      choose(pair);
      app.redraw();
    };
    return (
      <button type="button" class={tone} aria-label={`${observer} → ${target}: ${meanings[tone]}`} onClick={act}>
        {GLYPHS[tone]}
      </button>
    );
  };
  return (
    <div class="pairs">
      <p class="aside">
        {Object.entries(meanings).map(([tone, words]) => (
          <span key={tone}>
            <b class={tone}>{GLYPHS[tone]}</b> {words}
          </span>
        ))}
      </p>
      <table aria-label="Who sees whom">
        <tr>
          <td />
          {targets.map((target) => (
            <th key={target}>{heading(target)}</th>
          ))}
        </tr>
        {observers.map((observer) => (
          <tr key={observer}>
            <th>{observer}</th>
            {targets.map((target) => (
              <td key={target}>{square(observer, target)}</td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}
