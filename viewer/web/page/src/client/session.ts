/** The served table as this browser knows it: kept in step with the server, and changed one edit at a time. */

import { Ground } from "../table/ground";
import { type Keys, same } from "../table/keys";
import type { PaintStroke } from "../table/painting";
import { listOf, type Piece, type State, type Version } from "../table/state";
import { changedKeys, type Difference, rebased } from "./differences";
import { connection, isUnanswered, Refusal, request, wordsOf } from "./source";

const STALE = "Someone else changed the table first, so your edit was not made. This is the table now.";
const NO_SERVER = "No server. Trying again…";
const NOT_KEPT = "Not kept yet. Trying again…";
const RETRY_MS = 1000;
/** A request that has had no answer for this long is taken as lost. The server ends a wait for news sooner. */
const PATIENCE_MS = 40_000;

interface Listener {
  /** `before` is given when the table itself has changed, or the server is within reach again. */
  changed(before?: State): void;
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
  /** The ids of this browser's own operations. The server knows how to take each back. */
  readonly undos: string[] = [];
  readonly redos: string[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  /** For each piece's identity, the keys that this browser last wrote, as the server kept them. */
  private readonly written = new Map<string, Keys>();

  constructor(
    public state: State,
    private readonly listener: Listener,
  ) {
    this.ground = new Ground(state);
    this.identify(state);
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
    return this.apply(() => [typeof entry === "function" ? entry() : entry].flat().map((after) => ({ kind, after })));
  }

  /** Change some keys of a feature or unit; undefined removes one. The rest stay as they were typed. */
  change(piece: Piece, keys: Keys): Promise<boolean> {
    return this.changeAll([piece], () => keys);
  }

  /** Change several pieces of one kind, as one edit. */
  changeAll<P extends Piece>(pieces: P[], keysFor: (piece: P) => Keys): Promise<boolean> {
    return this.apply(() =>
      pieces.map((piece) => {
        const keys = keysFor(piece);
        const now = this.unchanged(piece, Object.keys(keys));
        const typed = this.typed(now);
        // A key typed in another spelling would clash with ours, so such an entry is written out clean.
        const wanted = { ...(Object.keys(typed).every((key) => key in now.entry) ? typed : now.entry) };
        for (const key of Object.keys(keys)) wanted[key] = rebased(piece.entry[key], now.entry[key], keys[key]);
        return { kind: listOf(piece), id: piece.id, ...changedKeys(typed, wanted) };
      }),
    );
  }

  /** Remove pieces of one kind, as one edit. */
  remove(pieces: Piece[]): Promise<boolean> {
    return this.apply(() =>
      pieces.map((piece) => {
        const now = this.unchanged(piece, Object.keys(piece.entry));
        return { kind: listOf(piece), id: piece.id, before: this.typed(now) };
      }),
    );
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
  save = (conflict: "overwrite" | "copy" | null = null) =>
    this.inTurn(() => this.post("save", { revision: this.state.revision, conflict }));
  reopen = () => this.record(() => ({}), "reopen");

  /** Follow other people's changes for as long as the page is open. */
  async follow(): Promise<never> {
    for (;;) {
      try {
        const latest = !this.trouble && (await this.news());
        await this.queue;
        if (!latest || this.trouble || differ(latest, this.state)) await this.fetch();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await this.pause(this.troubleFrom(error));
      }
    }
  }

  private troubleFrom({ status }: Refusal): string {
    // A server that has been started again has a new token, and an umpire can replace a host's.
    if (status === 401) return this.state.seat ? "Ask the umpire for a new link" : "Scan the new QR code";
    if (status === 429) return "Too busy. Trying again…";
    return this.pending ? NOT_KEPT : NO_SERVER;
  }

  /** Wait for a change. The wait ends if any other request is lost, so that what it asked is soon asked again. */
  private async news(): Promise<Version> {
    const { revision, saved } = this.state;
    const waiting = new AbortController();
    const giveUp = () => waiting.abort();
    const timer = setTimeout(giveUp, PATIENCE_MS);
    connection.addEventListener("lost", giveUp);
    try {
      return await request(`changes?revision=${revision}&saved=${saved}`, undefined, waiting.signal);
    } finally {
      clearTimeout(timer);
      connection.removeEventListener("lost", giveUp);
    }
  }

  private async pause(trouble: string): Promise<void> {
    this.trouble = trouble;
    this.listener.changed();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }

  private identify({ ids, scene }: State): void {
    for (const piece of [...this.ground.features, ...scene.units]) piece.id = ids?.[listOf(piece)]?.[piece.index] ?? "";
  }

  private typed(piece: Piece): Keys {
    return (this.state.document[listOf(piece)] as Keys[])[piece.index] as Keys;
  }

  private current(kind: string, id: string | undefined): Piece | undefined {
    return this.pieces(kind).find((piece) => piece.id === id);
  }

  /** The piece as it is now, unless someone else has got to these keys of it since it was picked up. */
  private unchanged(piece: Piece, keys: string[]): Piece {
    const now = this.current(listOf(piece), piece.id);
    const ours = this.written.get(piece.id) ?? {};
    const isKnown = (key: string, value: unknown) =>
      same(value, piece.entry[key]) || (key in ours && same(value, ours[key]));
    if (now && keys.every((key) => isKnown(key, now.entry[key]))) return now;
    throw new Refusal(STALE);
  }

  private apply(differences: () => Difference[]): Promise<boolean> {
    return this.inTurn(async () => {
      const made = differences();
      await this.undoable("apply", { differences: made });
      for (const { kind, id, after } of made) {
        const entry = this.current(kind, id)?.entry;
        if (!id || !entry) continue;
        const kept = Object.keys(after ?? {}).map((key) => [key, entry[key]]);
        this.written.set(id, { ...this.written.get(id), ...Object.fromEntries(kept) });
      }
    });
  }

  /** An edit that depends on the whole table, and so is refused if anything else has come first. */
  private record(body: () => Keys, path = "edit"): Promise<boolean> {
    return this.inTurn(() => this.undoable(path, { revision: this.state.revision, ...body() }));
  }

  private async undoable(path: string, body: Keys): Promise<void> {
    const before = this.state.document;
    const operation = await this.post(path, body);
    if (same(before, this.state.document)) return;
    this.undos.push(operation);
    this.redos.length = 0;
  }

  private takeBack(from: string[], onto: string[]): Promise<boolean> {
    return this.inTurn(async () => {
      const undone = from.at(-1);
      if (!undone) return;
      try {
        onto.push(await this.post("undo", { undone }));
        from.pop();
      } catch (error) {
        if (!(error instanceof Refusal && error.kind === "StaleError")) throw error;
        from.pop();
        throw new Refusal(error.message, "Overtaken");
      }
    });
  }

  /** Run a change after those already asked for. Resolves to whether it was made; if not, the user is told why. */
  private inTurn(change: () => Promise<unknown>): Promise<boolean> {
    this.pending += 1;
    this.listener.changed();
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
      this.listener.changed();
    });
    return outcome;
  }

  /** Send a change until it is answered, and give its id. The server counts it once, however often it comes. */
  private async post(path: string, body: Keys): Promise<string> {
    const held = this.state;
    const operation = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const sent = { operation, session: held.session, terrain: held.terrain_key, ...body };
    for (;;) {
      try {
        this.accept(await request(path, sent, AbortSignal.timeout(PATIENCE_MS)), held);
        return operation;
      } catch (error) {
        if (!isUnanswered(error)) throw error;
        await this.pause(NOT_KEPT);
      }
    }
  }

  private async fetch(): Promise<void> {
    const held = this.state;
    const path = `state?terrain=${encodeURIComponent(held.terrain_key)}`;
    this.accept(await request(path, undefined, AbortSignal.timeout(PATIENCE_MS)), held);
  }

  /** Take a new state. Its terrain is left out when it is the same as that of `held`. */
  private accept(state: State, held: State): void {
    const isAnother = state.session !== this.state.session;
    if (!isAnother && state.revision < this.state.revision) return;
    state.scene.features ??= held.scene.features;
    if (state.terrain_key === held.terrain_key) state.scene.board ??= held.scene.board;
    if (isAnother) this.undos.length = this.redos.length = 0;
    if (state.terrain_key !== this.state.terrain_key) this.ground = new Ground(state);
    this.identify(state);
    // Questions that failed while the server was out of reach are put again.
    const hasChanged = isAnother || !!this.trouble || state.revision !== this.state.revision;
    const before = this.state;
    this.state = state;
    this.trouble = "";
    this.listener.changed(hasChanged ? before : undefined);
  }
}

const differ = (a: Version, b: Version) => a.session !== b.session || a.revision !== b.revision || a.saved !== b.saved;
