import { createSignal, onCleanup } from "solid-js";
import type {
  ClientCommand,
  ClientMessage,
  CommandMessage,
  EnteredMessage,
  ServerMessage,
  UpdateMessage,
} from "../../../server/src/protocol";
import { forgetToken, guestToken } from "./http";

const RETRY_MS = 1500;
/** The close codes after which the server asks not to be tried again. */
const FINAL = [1008, 1009, 4404];

export interface RoomSocket {
  status(): "connecting" | "open" | "refused";
  /** The last refusal, until the next command. */
  error(): string;
  /** Resolves on the answer, however many connections that takes. */
  send(command: ClientCommand): Promise<void>;
}

/** A socket that reconnects, and then repeats each unanswered command. A command's key makes that safe. */
export function createRoomSocket(code: string, receive: (news: EnteredMessage | UpdateMessage) => void): RoomSocket {
  const [status, setStatus] = createSignal<ReturnType<RoomSocket["status"]>>("connecting");
  const [error, setError] = createSignal("");
  const unanswered = new Map<number, { message: CommandMessage; answered(): void }>();
  let socket: WebSocket | undefined;
  let lastId = 0;
  let disposed = false;

  function write(message: ClientMessage): void {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function read(message: ServerMessage): void {
    if (message.type === "entered" || message.type === "update") {
      setStatus("open");
      receive(message);
      return;
    }
    const command = unanswered.get(message.id ?? 0);
    if (message.type === "error" && command && message.error.code === "unavailable") {
      setTimeout(() => write(command.message), RETRY_MS);
      return;
    }
    if (message.type === "error" && message.error.code === "unauthorized") {
      forgetToken();
      reconnect();
    } else if (message.type === "error") {
      setError(message.error.message);
    }
    unanswered.delete(message.id ?? 0);
    command?.answered();
  }

  async function connect(): Promise<void> {
    const token = await guestToken();
    if (disposed) return;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    socket.onmessage = ({ data }) => read(JSON.parse(data));
    socket.onclose = (closed) => (FINAL.includes(closed.code) ? setStatus("refused") : reconnect());
    socket.onopen = () => {
      write({ type: "enter", code, token, sinceVersion: 0 });
      for (const { message } of unanswered.values()) write(message);
    };
  }

  function hangUp(): void {
    if (socket) socket.onclose = null;
    socket?.close();
  }

  function reconnect(): void {
    hangUp();
    setStatus("connecting");
    setTimeout(() => disposed || connect().catch(reconnect), RETRY_MS);
  }

  connect().catch(reconnect);
  onCleanup(() => {
    disposed = true;
    hangUp();
  });

  return {
    status,
    error,
    send: (command) =>
      new Promise((answered) => {
        const key = command.type === "heartbeat" ? undefined : crypto.getRandomValues(new Uint32Array(3)).join("-");
        const message: CommandMessage = { type: "command", id: ++lastId, command: { ...command, key } };
        if (key) {
          unanswered.set(message.id, { message, answered });
          setError("");
        } else {
          answered();
        }
        write(message);
      }),
  };
}
