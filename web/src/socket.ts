// A WebSocket that Python looks at once a frame.
export class Socket {
  private connection: WebSocket | undefined;
  private arrived: string[] = [];

  get state(): "opening" | "open" | "closed" {
    const state = this.connection?.readyState;
    if (state === WebSocket.CONNECTING) return "opening";
    return state === WebSocket.OPEN ? "open" : "closed";
  }

  /** Returns why it never can be opened, or nothing. */
  open(url: string): string {
    try {
      this.connection = new WebSocket(url);
    } catch (error) {
      const isPlain = location.protocol === "https:" && url.startsWith("ws:");
      return isPlain ? "a secure page may not; open the invite's own link" : String(error);
    }
    this.connection.onmessage = (message) => this.arrived.push(String(message.data));
    return "";
  }

  send(text: string): void {
    this.connection?.send(text);
  }

  take(): string[] {
    return this.arrived.splice(0);
  }

  close(): void {
    if (this.connection) this.connection.onmessage = null;
    this.connection?.close();
    this.connection = undefined;
    this.arrived = [];
  }
}
