/** A host's tables as this phone knows them. The host keeps no list for anyone, so the tokens are kept here. */
import type { Keys } from "../table/keys";
import { answerTo } from "./source";

/** What the host says of a token. Written by server/hosting/routes.py. A `side` of null is the umpire. */
export interface Invitation {
  table: string;
  name: string;
  hidden: boolean;
  side: string | null;
  sides: string[];
  link: string;
  qr: string;
  page: string;
}

/** A seat that this phone has taken. The umpire who made a side's token also has that, to show it again. */
export interface Visit extends Pick<Invitation, "table" | "name" | "hidden" | "side" | "page"> {
  token: string;
  sideTokens: [side: string, token: string][];
  opened: number;
}

export interface Example {
  id: string;
  name: string;
  is_board: boolean;
  units: number;
}

export interface HostFacts {
  open: boolean;
  examples: Example[];
}

const VISITS = "crestline-visits";
const KEY = "crestline-host-key";

function ask<Answer>(token: string, path: string, body?: Keys, method = "GET"): Promise<Answer> {
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  return answerTo(`/api/v1/${path}`, body, { method, headers });
}

export const hostFacts = (): Promise<HostFacts> => answerTo("/front/host", undefined, {});

/** This also gives the browser the cookie that the table's page needs. */
export const invitation = (token: string): Promise<Invitation> => ask(token, "link");

/** The latest first. */
export const visits = (): Visit[] => JSON.parse(localStorage.getItem(VISITS) ?? "[]");

export const lastKey = (): string => localStorage.getItem(KEY) ?? "";

export function forget(seat: Pick<Visit, "table" | "side">): void {
  localStorage.setItem(VISITS, JSON.stringify(visits().filter((visit) => !isSameSeat(visit, seat))));
}

export async function takeSeat(token: string, newSideTokens: Visit["sideTokens"] = []): Promise<Visit> {
  const { table, name, hidden, side, page } = await invitation(token);
  const known = visits().find((visit) => isSameSeat(visit, { table, side }))?.sideTokens ?? [];
  const sideTokens = [...new Map([...known, ...newSideTokens])];
  const visit = { table, name, hidden, side, page, token, sideTokens, opened: Date.now() };
  forget(visit);
  localStorage.setItem(VISITS, JSON.stringify([visit, ...visits()]));
  return visit;
}

/** Start a table, and take the umpire's seat at it. */
export async function startTable(key: string, asked: Keys): Promise<Visit> {
  const made = await ask<{ umpire: string; sides: Record<string, string> }>(key, "tables", asked);
  localStorage.setItem(KEY, key);
  return takeSeat(made.umpire, Object.entries(made.sides));
}

/** Give a side, or the umpire, a new token. The answer is the umpire's seat as it then is. */
export async function replaceToken(umpire: Visit, side: string | null): Promise<Visit> {
  const made = await ask<{ side: string | null; token: string }>(umpire.token, "tokens", { side });
  return made.side === null ? takeSeat(made.token) : takeSeat(umpire.token, [[made.side, made.token]]);
}

export async function deleteTable(umpire: Visit): Promise<void> {
  await ask(umpire.token, "table", undefined, "DELETE");
  for (const visit of visits()) if (visit.table === umpire.table) forget(visit);
}

/** The token in a link, which may have been pasted with other words round it. */
export const tokenIn = (link: string): string | undefined => /#token=([\w-]+)/.exec(link)?.[1];

const isSameSeat = (a: Visit, b: Pick<Visit, "table" | "side">) => a.table === b.table && a.side === b.side;
