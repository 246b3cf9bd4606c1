/** One standing question. It keeps a single request in flight, so that a ruling can follow a finger. */
import type { XYZ } from "../geometry/plane";
import type { Keys } from "../table/keys";
import { plainRefusal } from "../table/refusals";
import { isBold, type Mark, type Ruling } from "../table/rulings";
import type { Moved } from "../table/state";
import { type Refusal, type Source, wordsOf } from "./source";

/** Why a question was refused, in the page's words. */
export const plainWordsOf = (error: unknown): string => plainRefusal(wordsOf(error), (error as Refusal).kind);

export class Asker<Result = unknown> {
  ruling: Ruling<Result> | null = null;
  problem = "";
  /** What is shown is not yet the answer to the latest question. */
  busy = false;
  private waiting: [string, Keys, Moved] | null = null;
  private round = 0;

  constructor(
    private readonly app: { source: Source; redraw(): void },
    private readonly answered?: () => void,
  ) {}

  get marks(): Mark[] {
    return this.ruling?.marks ?? [];
  }

  /** The corners of the patches of ground that the ruling is about. */
  get extent(): XYZ[] {
    const prisms = this.marks.flatMap((mark) => (mark.type === "area" && isBold(mark) ? mark.prisms : []));
    return prisms.flatMap(({ polygons, top }) => polygons.flat(2).map((corner): XYZ => [...corner, top]));
  }

  ask(question: string, values: Keys, moved: Moved = {}): void {
    this.waiting = [question, values, moved];
    if (!this.busy) void this.work();
  }

  /** Forget the answer, and any that is on its way. */
  clear(): void {
    this.round += 1;
    this.ruling = this.waiting = null;
    this.problem = "";
    this.busy = false;
  }

  private async work(): Promise<void> {
    const round = this.round;
    this.busy = true;
    while (this.waiting) {
      const asked = this.waiting;
      this.waiting = null;
      const answer = await this.app.source.ask(...asked).catch(plainWordsOf);
      if (round !== this.round) return;
      this.ruling = typeof answer === "string" ? null : (answer as Ruling<Result>);
      this.problem = typeof answer === "string" ? answer : "";
      this.answered?.();
      this.app.redraw();
    }
    this.busy = false;
  }
}
