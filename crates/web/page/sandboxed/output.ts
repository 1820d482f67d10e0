/** Thrown through a program that has printed too much, to end it. */
export class Flood extends Error {}

/** What a program writes to one stream or file. */
export class Output {
  #bytes = new Uint8Array(1024);
  #length = 0;

  /** Beyond `limit` bytes, either the run ends, or only the last part is kept. */
  constructor(
    private readonly limit: number,
    private readonly beyond: "flood" | "forget",
  ) {}

  write(bytes: Uint8Array): void {
    if (this.#length + bytes.length > this.#bytes.length) {
      const kept = this.bytes().subarray(-this.limit);
      this.#bytes = new Uint8Array(2 * (kept.length + bytes.length));
      this.#bytes.set(kept);
      this.#length = kept.length;
    }
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
    if (this.#length > this.limit && this.beyond === "flood") throw new Flood();
  }

  bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  text(): string {
    return new TextDecoder().decode(this.bytes());
  }
}
