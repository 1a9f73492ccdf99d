// The game server's HTTP routes. See docs/protocol.md.

import type { Replay } from "dreamduel";
import type {
  CreateRoomRequest,
  CreateRoomResponse,
  ErrorResponse,
  GuestResponse,
  HistoryResponse,
} from "../../../server/src/protocol";
import { tab } from "../storage";

async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/api/${path}`, init).catch(() => null);
  const body: unknown = await response?.json().catch(() => null);
  if (response?.ok && body) return body as Answer;
  if (response?.status === 401) forgetToken();
  throw new Error((body as ErrorResponse | null)?.error?.message ?? "The game server does not answer.");
}

/** Each tab is a guest of its own, so two tabs can play each other. The token outlasts a reload. */
export async function guestToken(): Promise<string> {
  const saved = tab.load("token");
  if (typeof saved === "string") return saved;
  const { token } = await request<GuestResponse>("guests", { method: "POST" });
  tab.save("token", token);
  return token;
}

export function forgetToken(): void {
  tab.save("token", null);
}

async function asGuest<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const attempt = async (): Promise<Answer> =>
    request(path, { ...init, headers: { authorization: `Bearer ${await guestToken()}` } });
  // A server with a new database has forgotten the token, and a second try takes a new one.
  return attempt().catch((error) => (tab.load("token") === null ? attempt() : Promise.reject(error)));
}

export async function createRoom(room: CreateRoomRequest): Promise<string> {
  return (await asGuest<CreateRoomResponse>("rooms", { method: "POST", body: JSON.stringify(room) })).code;
}

export async function lastReplay(): Promise<Replay> {
  const [match] = (await asGuest<HistoryResponse>("me/matches")).matches;
  if (!match) throw new Error("The server has no finished game of yours.");
  return request(`matches/${match.id}/replay`);
}
