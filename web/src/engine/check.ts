// Finds what is wrong with a question, by asking the package.

import { type EquityOptions, estimate, PrimehandError } from "primehand";
import { gameOf, gameOptions } from "../poker/games";
import { layOut } from "../poker/layout";
import { isBlank } from "../poker/reading";
import { ANY_HAND, type Field } from "../state/spot";
import { type Fault, generalFault, type Question } from "./messages";

export function equityOptions(question: Question): EquityOptions {
  const { board, dead, hole } = question;
  return { ...gameOptions(question), board, dead, hole: hole ?? undefined };
}

export function check(question: Question): Fault[] {
  const missing = question.players.flatMap((text, player) =>
    isBlank(text) ? [missingPlayer(question, player)] : [],
  );
  const players = question.players.map((text) => (isBlank(text) ? ANY_HAND : text));
  const error = refusal({ ...question, players });
  if (!error) return missing;
  const faults = faultsOfFields({ ...question, players });
  return [...missing, ...(faults.length > 0 ? faults : [generalFault(error.message)])];
}

/** The package stops at its first error, so each field is tried at a table of its own. */
function faultsOfFields(question: Question): Fault[] {
  const { game, hole } = layOut(question);
  const bare: Question = {
    ...question,
    hole: game.ranges === "omaha" ? hole : null,
    players: question.players.map(() => ANY_HAND),
    board: "",
    dead: "",
  };
  if (refusal(bare)) return [];
  const trials: [Field, Partial<Question>][] = [
    ["board", { board: question.board }],
    ["dead", { dead: question.dead }],
    ...question.players.map((text, player): [Field, Partial<Question>] => [
      player,
      { players: bare.players.with(player, text) },
    ]),
  ];
  return trials.flatMap(([field, alone]) => {
    const error = refusal({ ...bare, ...alone });
    return error ? [faultOf(field, error)] : [];
  });
}

function refusal(question: Question): PrimehandError | null {
  try {
    estimate(question.players, equityOptions(question));
    return null;
  } catch (error) {
    if (error instanceof PrimehandError) return error;
    throw error;
  }
}

function faultOf(field: Field, { message, kind, line, column, length }: PrimehandError): Fault {
  const typo = column === null ? null : { line: line ?? 1, column, length: length ?? 1 };
  // The package goes on to say which of its functions do take one.
  const words = message.replace(
    /(?<=a joker plays only ).*/,
    "with wild cards, and this page has none",
  );
  return { field, message: words, typo, unfinished: kind === "bad-count" };
}

function missingPlayer(question: Question, player: number): Fault {
  const wanted = gameOf(question).ranges ? "a hand or a range" : "a hand";
  return { field: player, message: `type or pick ${wanted}`, typo: null, unfinished: true };
}
