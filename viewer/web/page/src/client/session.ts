/** The served table as this browser knows it: kept in step with the server, and changed one edit at a time. */

import { Ground } from "../table/ground";
import { type Keys, same } from "../table/keys";
import type { PaintStroke } from "../table/painting";
import { listOf, type Piece, type State, type Version } from "../table/state";
import { Refusal, request, wordsOf } from "./source";
import { reverted, type Step } from "./undo";

const STALE = "Someone else changed the table first, so your edit was not made. This is the table now.";
const RETRY_MS = 2000;

interface Listener {
  changed(table: boolean): void;
  /** One of this browser's own changes has been made, or refused. */
  made(): void;
  refused(words: string, kind: string): void;
}

export class Session {
  ground: Ground;
  /** Why the page is not in step with the server, if it is not. */
  trouble = "";
  /** How many changes are on their way. */
  pending = 0;
  readonly undos: Step[] = [];
  readonly redos: Step[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    public state: State,
    private readonly listener: Listener,
  ) {
    this.ground = new Ground(state);
  }

  pieces(kind: string): Piece[] {
    if (kind === "unit") return this.state.scene.units;
    return this.ground.features.filter((feature) => feature.kind === kind && !feature.is_part);
  }

  /** Replace some of the file's top-level keys; null removes one. */
  set(keys: Keys | (() => Keys)): Promise<boolean> {
    return this.record(() => ({ keys: typeof keys === "function" ? keys() : keys }));
  }

  replace(document: Keys): Promise<boolean> {
    return this.record(() => ({ document }));
  }

  add(kind: string, entry: Keys | (() => Keys | Keys[])): Promise<boolean> {
    return this.set(() => ({ [kind]: [...this.entries(kind), typeof entry === "function" ? entry() : entry].flat() }));
  }

  /** Change some keys of a feature or unit; undefined removes one. The rest stay as they were typed. */
  change(piece: Piece, keys: Keys): Promise<boolean> {
    return this.changeAll([piece], () => keys);
  }

  /** Change several pieces of one kind, as one edit. */
  changeAll<P extends Piece>(pieces: P[], keysFor: (piece: P) => Keys): Promise<boolean> {
    return this.set(() => {
      const list = listOf(pieces[0] as P);
      const entries = [...this.entries(list)];
      for (const piece of pieces) {
        const keys = keysFor(piece);
        const now = this.unchanged(piece, Object.keys(keys));
        const typed = entries[piece.index] ?? {};
        // A key typed in another spelling would clash with ours, so such an entry is written out clean.
        const base = Object.keys(typed).every((key) => key in now.entry) ? typed : now.entry;
        entries[piece.index] = { ...base, ...keys };
      }
      return { [list]: entries };
    });
  }

  /** Remove pieces of one kind, as one edit. */
  remove(pieces: Piece[]): Promise<boolean> {
    return this.set(() => {
      const list = listOf(pieces[0] as Piece);
      const gone = pieces.map((piece) => this.unchanged(piece, Object.keys(piece.entry)).index);
      const rest = this.entries(list).filter((_, index) => !gone.includes(index));
      return { [list]: rest.length ? rest : null };
    });
  }

  /** Paint hexes, hexsides or roads on a board, as one edit. */
  paint(strokes: PaintStroke[]): Promise<boolean> {
    return this.record(() => ({ strokes }), "paint");
  }

  /** Make the first move of the answer to `move` or `route`. The server knows the facing, height and time paid. */
  move(question: "move" | "route", values: Keys): Promise<boolean> {
    return this.record(() => ({ question, arguments: values }), "move");
  }

  undo = () => this.takeBack(this.undos, this.redos);
  redo = () => this.takeBack(this.redos, this.undos);
  save = (conflict: "overwrite" | "copy" | null = null) => this.inTurn(() => this.post("save", { conflict }));
  reopen = () => this.record(() => ({}), "reopen");

  /** Follow other people's changes for as long as the page is open. */
  async follow(): Promise<never> {
    for (;;) {
      const { revision, saved } = this.state;
      try {
        const latest = !this.trouble && (await request<Version>(`changes?revision=${revision}&saved=${saved}`));
        await this.queue;
        if (!latest || differ(latest, this.state)) await this.fetch();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // A server that has been started again has a new token.
        this.trouble = error.status === 401 ? "Scan the new QR code" : "No server. Trying again…";
        this.listener.changed(false);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private entries(kind: string): Keys[] {
    return (this.state.document[kind] as Keys[] | undefined) ?? [];
  }

  /** The piece as it is now, unless another edit has got to these keys of it since it was picked up. */
  private unchanged(piece: Piece, keys: string[]): Piece {
    const now = this.pieces(listOf(piece)).find(({ index }) => index === piece.index);
    if (now?.name === piece.name && keys.every((key) => same(now.entry[key], piece.entry[key]))) return now;
    throw new Refusal(STALE);
  }

  private record(body: () => Keys, path = "edit"): Promise<boolean> {
    return this.inTurn(async () => {
      const step = await this.step(path, body());
      if (same(step.before, step.after)) return;
      this.undos.push(step);
      this.redos.length = 0;
    });
  }

  private takeBack(from: Step[], onto: Step[]): Promise<boolean> {
    return this.inTurn(async () => {
      const last = from.at(-1);
      if (!last) return;
      try {
        onto.push(await this.step("edit", { document: reverted(this.state.document, last) }));
        from.pop();
      } catch (error) {
        if (error instanceof Refusal && error.kind === "Overtaken") from.pop();
        throw error;
      }
    });
  }

  private async step(path: string, body: Keys): Promise<Step> {
    const before = this.state.document;
    await this.post(path, body);
    return { before, after: this.state.document };
  }

  /** Run a change after those already asked for. Resolves to whether it was made; if not, the user is told why. */
  private inTurn(change: () => Promise<void>): Promise<boolean> {
    this.pending += 1;
    this.listener.changed(false);
    const outcome = this.queue.then(change).then(
      () => {
        this.listener.made();
        return true;
      },
      async (error) => {
        const words = wordsOf(error);
        const { kind } = error as Refusal;
        if (kind === "StaleError") await this.fetch().catch(wordsOf);
        this.listener.refused(kind === "StaleError" ? STALE : words, kind);
        return false;
      },
    );
    this.queue = outcome.catch(reportError).finally(() => {
      this.pending -= 1;
      this.listener.changed(false);
    });
    return outcome;
  }

  private async post(path: string, body: Keys): Promise<void> {
    const { revision, terrain_key: terrain } = this.state;
    this.accept(await request(path, { revision, terrain, ...body }), this.state);
  }

  private async fetch(): Promise<void> {
    const held = this.state;
    this.accept(await request(`state?terrain=${encodeURIComponent(held.terrain_key)}`), held);
  }

  /** Take a new state. Its terrain is left out when it is the same as that of `held`. */
  private accept(state: State, held: State): void {
    const restarted = state.session !== this.state.session;
    if (!restarted && state.revision < this.state.revision) return;
    state.scene.features ??= held.scene.features;
    if (state.terrain_key === held.terrain_key) state.scene.board ??= held.scene.board;
    if (state.terrain_key !== this.state.terrain_key) this.ground = new Ground(state);
    // Questions that failed while the server was out of reach are put again.
    const table = restarted || !!this.trouble || state.revision !== this.state.revision;
    this.state = state;
    this.trouble = "";
    this.listener.changed(table);
  }
}

const differ = (a: Version, b: Version) => a.session !== b.session || a.revision !== b.revision || a.saved !== b.saved;
