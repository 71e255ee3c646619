import { writeAddress } from "./address";
import type { Spot } from "./spot";

/** Browsers refuse a page that rewrites its address too often. */
const REWRITE_MS = 350;

/** Keeps the address in step with the spot, with one entry of the browser's history for each step. */
export class SpotHistory {
  private unwritten: Spot | null = null;
  private timer: number | undefined;

  constructor(private readonly onRefused: () => void) {}

  /** Starts a step, which Back undoes. */
  push(spot: Spot): void {
    this.flush();
    this.write("pushState", spot);
  }

  /** Changes the latest step: at once if the address has been at rest, or else shortly. */
  amend(spot: Spot): void {
    this.unwritten = spot;
    if (this.timer === undefined) this.flushAndRest();
  }

  flush(): void {
    if (this.unwritten) this.write("replaceState", this.unwritten);
    this.forget();
  }

  /** Drops what is unwritten, since the browser has moved to another entry. */
  forget(): void {
    this.unwritten = null;
  }

  private flushAndRest(): void {
    this.timer = this.unwritten ? setTimeout(() => this.flushAndRest(), REWRITE_MS) : undefined;
    this.flush();
  }

  private write(method: "pushState" | "replaceState", spot: Spot): void {
    try {
      history[method](null, "", writeAddress(spot));
    } catch {
      this.onRefused();
    }
  }
}
