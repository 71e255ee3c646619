import { init } from "primehand";
import omahaAddress from "primehand/omaha.bin?url";
import { gameOf } from "../poker/games";
import { causeOf } from "../ui/format";
import { answer } from "./answer";
import { type FromWorker, generalFault, type Tell, type ToWorker } from "./messages";

let current = new AbortController();
let started: Promise<void> | undefined;
let omaha: Promise<void> | undefined;

function loadOmaha(): Promise<void> {
  return (omaha ??= init({ omaha: omahaAddress }).catch((error: unknown) => {
    // The next question tries again.
    omaha = undefined;
    throw new Error(`Omaha’s tables could not be loaded: ${causeOf(error)}`);
  }));
}

async function takeUp({ id, question, module }: ToWorker): Promise<void> {
  current.abort();
  const { signal } = (current = new AbortController());
  const tell: Tell = (parts) => signal.aborted || postMessage({ id, parts } satisfies FromWorker);
  tell({});
  try {
    await (started ??= init({ source: module }));
    if (gameOf(question).ranges === "omaha") await loadOmaha();
    if (!signal.aborted) await answer(question, tell, signal);
  } catch (error) {
    tell({ faults: [generalFault(causeOf(error))] });
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => void takeUp(data));
