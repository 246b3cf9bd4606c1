/** The standing question of whether the squad in hand keeps together, which Sight and Edit both show. */

import { Asker } from "../client/asker";
import type { Coherency, Mark } from "../table/rulings";
import type { App } from "./app";

export class CoherencyWatch {
  readonly asker: Asker<Coherency>;
  private squad: string | null = null;

  constructor(private readonly app: App) {
    this.asker = new Asker(app);
  }

  /** The gaps and stragglers of a squad that breaks the rule. */
  get marks(): Mark[] {
    return this.asker.ruling?.result.coherent ? [] : this.asker.marks;
  }

  /** Ask about a squad, or about the squad of a model. */
  follow(name: string | undefined): void {
    const { app } = this;
    const squad = app.state.policy.has_coherency ? (app.models(name)[0]?.squad ?? null) : null;
    if (squad !== this.squad) this.asker.clear();
    this.squad = squad;
    if (squad !== null) this.asker.ask("coherency", { squad }, app.moved);
  }
}
