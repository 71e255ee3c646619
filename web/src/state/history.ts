import { writeAddress } from "./address";
import { leaveAddress } from "./reload";
import type { Spot } from "./spot";

/** Browsers refuse a page that rewrites its address too often. */
const REWRITE_MS = 350;
/** They relent within ten seconds, so more refusals in a row than this have another cause. */
const MOST_REFUSALS = 40;

/** The state of the entry that stands for an open dialog. */
const DIALOG = "dialog";
const isAtDialog = (): boolean => history.state === DIALOG;

interface Listener {
  /** The user went to another entry, by Back or by a link. */
  onMove: () => void;
  onRefused: () => void;
}

/**
 * Keeps the address in step with the spot. The browser's history gets an entry for each step, and one
 * for an open dialog, so that Back closes it.
 */
export class SpotHistory {
  private unwritten: { address: string; isStep: boolean } | null = null;
  private timer: number | undefined;
  private refusals = 0;
  /** Whether the browser is on its way back from a dialog's entry. */
  private isReturning = false;

  constructor(private readonly listener: Listener) {}

  listen(signal: AbortSignal): void {
    addEventListener("popstate", () => this.arrive(), { signal });
    addEventListener("pointerup", () => this.flush(), { signal });
    const leave = (): void => leaveAddress(this.unwritten?.address ?? location.hash);
    addEventListener("pagehide", leave, { signal });
    // A reload has closed it.
    this.closeDialog();
  }

  /** Starts a step, which Back undoes. One that is made in a dialog takes the dialog's entry. */
  push(spot: Spot): void {
    this.flush();
    this.unwritten = { address: writeAddress(spot), isStep: true };
    this.flushAndRest();
  }

  /** Changes the latest step: at once if the address has been at rest, or else shortly. */
  amend(spot: Spot): void {
    this.unwritten = { address: writeAddress(spot), isStep: this.unwritten?.isStep ?? false };
    if (this.timer === undefined) this.flushAndRest();
  }

  openDialog(): void {
    this.flush();
    if (!isAtDialog()) write("pushState", location.hash, DIALOG);
  }

  closeDialog(): void {
    if (this.isReturning || !isAtDialog()) return;
    this.isReturning = true;
    history.back();
  }

  private arrive(): void {
    if (this.isReturning) {
      this.isReturning = false;
      this.flush();
    } else {
      this.unwritten = null;
      this.listener.onMove();
    }
  }

  /** What is refused stays unwritten, and is tried again. */
  private flush(): void {
    if (!this.unwritten || this.isReturning) return;
    const { address, isStep } = this.unwritten;
    if (write(isStep && !isAtDialog() ? "pushState" : "replaceState", address)) {
      this.unwritten = null;
      this.refusals = 0;
    }
  }

  private flushAndRest(): void {
    clearTimeout(this.timer);
    this.timer = this.unwritten ? setTimeout(() => this.wake(), REWRITE_MS) : undefined;
    this.flush();
  }

  private wake(): void {
    this.flushAndRest();
    if (this.unwritten && ++this.refusals === MOST_REFUSALS) this.listener.onRefused();
  }
}

/** Whether it was written. WebKit refuses by throwing, and Chromium without a word. */
function write(method: "pushState" | "replaceState", address: string, state?: string): boolean {
  try {
    history[method](state ?? null, "", address);
    return location.hash === address;
  } catch {
    return false;
  }
}
