import { api, ask, tableAddress } from "../../shared/api.ts";
import type { Tokens } from "../../shared/my-tables.ts";
import type { Snapshot } from "../../shared/wire.ts";
import type { Requests } from "../../table/model/consent.ts";

export function requestsAt(id: string, tokens: Tokens): Requests {
  const send = (seat: number, method: string, path: string, body?: object) =>
    ask<Snapshot>(`${tableAddress(id)}/${path}?history=none`, { method, token: tokens[seat], body });
  return {
    look: (seat) => api.look(id, tokens[seat]),
    glance: (seat) => api.glance(id, tokens[seat]),
    takeBack: (seat, version) => send(seat, "POST", "takeback", { version }),
    abandon: (seat) => send(seat, "POST", "abandon"),
    pause: (seat) => send(seat, "POST", "pause"),
    resume: (seat) => send(seat, "DELETE", "pause"),
    vote: (seat, proposal, agrees) => send(seat, "PUT", `proposals/${proposal}`, { agrees }),
  };
}
