import {
  type FromWorker,
  generalFault,
  type Parts,
  type Question,
  type Tell,
  type ToWorker,
} from "./messages";

/** A worker hears nothing in the middle of a step. One that stays deaf this long is replaced. */
const PATIENCE_MS = 1000;
/** Checking a question is quick, so one that is unchecked for this long is waiting for a file. */
const LOADING_MS = 10_000;
const NOT_ARRIVED =
  "the files for this calculation have not arrived: wait longer, or check the connection and reload";

/** Puts questions to a worker. Only the latest is ever answered. */
export class Engine {
  private worker: Worker | null = null;
  private hasSpoken = false;
  private latest: { id: number; question: Question; tell: Tell } | null = null;
  /** The question that was sent and is not yet taken up. Newer ones wait for it, so none pile up. */
  private unheard: number | null = null;
  private watchdog: number | undefined;
  private loading: number | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  ask(question: Question, tell: Tell): void {
    this.latest = { id: (this.latest?.id ?? 0) + 1, question, tell };
    clearTimeout(this.loading);
    this.loading = setTimeout(() => this.tell({ faults: [generalFault(NOT_ARRIVED)] }), LOADING_MS);
    if (this.unheard === null) this.send();
  }

  private send(): void {
    if (!this.latest) return;
    const { id, question } = this.latest;
    this.worker ??= this.start();
    this.worker.postMessage({ id, question, module: this.module } satisfies ToWorker);
    this.unheard = id;
    // One that has yet to speak is still loading.
    if (this.hasSpoken) this.watchdog = setTimeout(() => this.replace(), PATIENCE_MS);
  }

  private start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.hear(data);
    worker.onerror = () => {
      this.stop();
      const fault = generalFault("the calculation could not be started: reload the page");
      this.tell({ faults: [fault] });
    };
    return worker;
  }

  private hear({ id, parts }: FromWorker): void {
    this.hasSpoken = true;
    if (id === this.unheard) {
      this.stopWaiting();
      if (id !== this.latest?.id) this.send();
    } else if (id === this.latest?.id) {
      this.tell(parts);
    }
  }

  private tell(parts: Partial<Parts>): void {
    clearTimeout(this.loading);
    this.latest?.tell(parts);
  }

  private replace(): void {
    this.stop();
    this.send();
  }

  private stop(): void {
    this.stopWaiting();
    this.worker?.terminate();
    this.worker = null;
    this.hasSpoken = false;
  }

  private stopWaiting(): void {
    clearTimeout(this.watchdog);
    this.unheard = null;
  }
}
