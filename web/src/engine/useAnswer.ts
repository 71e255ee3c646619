import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Spot } from "../state/spot";
import type { Engine } from "./Engine";
import type { Parts, Question } from "./messages";

/** A part of an answer, and what it is the answer to. */
export interface Told<T> {
  value: T;
  question: Question;
  /** Whether that is an earlier question, or one that went wrong. */
  stale: boolean;
}

export type Answer = { [Name in keyof Parts]?: Told<Parts[Name]> } & {
  /** Whether a fault stands in the way of results. */
  halted: boolean;
};

type Heard = Record<string, { value: unknown; question: Question }>;

/** The latest of each part. Earlier parts stay, marked stale, so that the page holds still. */
export function useAnswer(engine: Engine, spot: Spot): Answer {
  const { game, rules, hole, players, board, dead } = spot;
  const json = JSON.stringify({ game, rules, hole, players, board, dead } satisfies Question);
  const question = useMemo(() => JSON.parse(json) as Question, [json]);
  const [heard, setHeard] = useState<Heard>({});

  useLayoutEffect(() => {
    engine.ask(question, (parts) => {
      const told = Object.entries(parts).map(
        ([name, value]) => [name, { value, question }] as const,
      );
      setHeard((earlier) => ({ ...earlier, ...Object.fromEntries(told) }));
    });
  }, [engine, question]);

  return useMemo(() => {
    // Figures for another game, or other seats, would be of no use even as a stand-in.
    const fitting = Object.entries(heard).filter(
      ([, { question: asked }]) =>
        asked.game === question.game && asked.players.length === question.players.length,
    );
    const halted = fitting.some(([name, { value }]) => name === "faults" && hasAny(value));
    const parts = fitting.map(([name, told]) => {
      const isResult = name !== "faults" && name !== "summaries";
      return [name, { ...told, stale: told.question !== question || (halted && isResult) }];
    });
    return { ...Object.fromEntries(parts), halted } as Answer;
  }, [heard, question]);
}

const hasAny = (list: unknown): boolean => Array.isArray(list) && list.length > 0;
