/** Indirect fire on a board: who spots for the firer, and the ruling on that shot. */

import type { App } from "../app/app";
import type { Asker } from "../client/asker";
import { Reasons, Verdict, Waiting } from "../panels/ruling";
import type { Shot } from "../table/rulings";
import { Choice } from "../widgets/fields";
import { Facts } from "../widgets/text";
import { shotFacts } from "./sight-facts";

export class Spotting {
  /** The unit whose eyes the firer uses. With none, the fire is direct. */
  spotter: string | undefined;
  /** The units that could spot. There are none unless the firer can fire indirectly. */
  candidates: string[] = [];

  constructor(
    private readonly app: App,
    private readonly shot: Asker<Shot>,
  ) {}

  follow(firerName: unknown, targetName: unknown): void {
    const { app } = this;
    const [firer, target] = [app.unit(firerName), app.unit(targetName)];
    const canSpot = firer?.fires_indirectly && target && app.source.live;
    const friends = canSpot ? app.units.filter(({ side }) => side === firer.side) : [];
    this.candidates = friends.map(({ name }) => name).filter((name) => name !== firerName && name !== targetName);
    this.spotter = this.candidates.find((name) => name === this.spotter);
  }

  choice() {
    const options = ["", ...this.candidates].map((name): [string, string] => [name, name || "None: direct fire"]);
    const set = (name: string) => {
      this.spotter = name || undefined;
      this.shot.clear();
      this.app.refresh();
    };
    return (
      this.candidates.length > 0 && <Choice label="Spotter" value={this.spotter ?? ""} options={options} set={set} />
    );
  }

  /** `ends` names the firer and the target. */
  panel(ends: string, close: () => void) {
    const { ruling, busy } = this.shot;
    if (!ruling) return <Waiting asker={this.shot} close={close} />;
    const { possible } = ruling.result;
    return (
      <>
        <Verdict
          tone={possible ? "clear" : "blocked"}
          words={possible ? "Indirect fire" : "Cannot fire"}
          busy={busy}
          close={close}
        >
          {ends} · spotted by {this.spotter}
        </Verdict>
        {possible && <Facts facts={shotFacts(ruling.result)} />}
        {this.choice()}
        <Reasons app={this.app} ruling={ruling} />
      </>
    );
  }
}
