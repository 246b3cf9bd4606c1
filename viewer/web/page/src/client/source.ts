/** Where the table and every ruling come from: the server, or the answers stored in an exported file. */
import type { Keys } from "../table/keys";
import type { Ruling } from "../table/rulings";
import type { Moved, State } from "../table/state";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly kind = "",
    readonly status = 0,
  ) {
    super(message);
  }
}

/** The words to show for a refusal. Anything else is a fault of ours, and is thrown on. */
export function wordsOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

export const UNREACHABLE = "The server cannot be reached. This will clear when it is back.";
/** What a proxy answers when the server behind it does not. */
const GATEWAY_STATUSES = [502, 503, 504];

/** Hears "lost" whenever a request gets no answer. */
export const connection = new EventTarget();

/** Whether no answer came, so that the server may or may not have done what was asked. */
export const isUnanswered = (error: unknown): boolean => error instanceof Refusal && error.kind === "Unanswered";

/** Ask one of the page's own routes. With a `body`, it is posted. */
export function request<Answer>(path: string, body?: Keys, signal: AbortSignal | null = null): Promise<Answer> {
  return answerTo(`page/${path}`, body, { signal });
}

export async function answerTo<Answer>(address: string, body: Keys | undefined, options: RequestInit): Promise<Answer> {
  const headers = { ...options.headers, "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(address, { cache: "no-store", ...options, ...post }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (!response || response.ok || GATEWAY_STATUSES.includes(response.status)) {
    connection.dispatchEvent(new Event("lost"));
    throw new Refusal(UNREACHABLE, "Unanswered");
  }
  const { status } = response;
  throw new Refusal(answer?.error ?? `The server could not answer (status ${status}).`, answer?.kind, status);
}

export interface Source {
  live: boolean;
  state(): Promise<State>;
  ask(question: string, values: Keys, moved: Moved): Promise<Ruling>;
}

export const server: Source = {
  live: true,
  state: () => request("state"),
  ask: (question, values, moved) => request(`ask/${question}`, { arguments: values, moved }),
};

/** What an offline page holds. Written by viewer/web/offline.py. */
interface Exported {
  state: State;
  rulings: { observer: string; target: string; sight: Ruling; shot: Ruling | null }[];
  coherency: Record<string, Ruling>;
  note: string | null;
}

export function exported({ state, rulings, coherency, note }: Exported): Source {
  return {
    live: false,
    state: async () => state,
    ask: async (question, { observer, firer, target, squad }) => {
      const pair = rulings.find((pair) => pair.observer === (observer ?? firer) && pair.target === target);
      const ruling = { sight: pair?.sight, shot: pair?.shot, coherency: coherency[squad as string] }[question];
      if (!ruling) throw new Refusal(note ?? "This file does not hold that ruling.");
      return ruling;
    },
  };
}
