// What a hand is worth.

import { request, text, whole } from "./check.js";
import { mistyped } from "./errors.js";
import { ask } from "./module.js";

/** A rank as the module names it. */
export interface RankId {
  classId: number;
  ranking: string;
  lowClassId: number | null;
}

interface Facts {
  strength: number;
  category: string;
  description: string;
  low: RankId | null;
}

const classNumber = whole(1, 2 ** 16 - 1);

/** What a hand is worth. The greater strength wins, in low games too. */
export class Rank {
  /** 1 for the worst hand of the ranking, and upward. */
  readonly strength: number;
  /** 1 for the best hand of the ranking, and upward. */
  readonly classId: number;
  /** The order in which the hand is ranked, such as "standard". */
  readonly ranking: string;
  readonly category: string;
  readonly description: string;
  /** In a hi-lo game, the low, if one qualifies. */
  readonly low: Rank | null;

  constructor(classId: number, ranking = "standard", lowClassId: number | null = null) {
    const id: RankId = {
      classId: classNumber(classId, "classId"),
      ranking: text(ranking, "ranking"),
      lowClassId: lowClassId === null ? null : classNumber(lowClassId, "lowClassId"),
    };
    const facts = ask((glue) => glue.rank_facts(request(id))) as Facts;
    this.strength = facts.strength;
    this.classId = classId;
    this.ranking = ranking;
    this.category = facts.category;
    this.description = facts.description;
    this.low = facts.low && rankOf(facts.low);
    Object.freeze(this);
  }

  /** Positive if this hand wins, 0 for a tie, and negative if it loses. Lows play no part. */
  compare(other: Rank): number {
    if (!(other instanceof Rank)) mistyped("other", "a Rank", other);
    if (other.ranking !== this.ranking) {
      throw new TypeError(`cannot compare a ${this.ranking} rank with a ${other.ranking} one`);
    }
    return this.strength - other.strength;
  }

  toString(): string {
    return this.description;
  }

  /** Left alone, `a > b` would compare the descriptions, and name a wrong winner. */
  [Symbol.toPrimitive](hint: string): string {
    if (hint === "number") throw new TypeError("a Rank is no number: use compare() or strength");
    return this.description;
  }
}

/** Each class is worded once. Those with lows are too many to keep. */
const known = new Map<string, Rank>();

export function rankOf({ classId, ranking, lowClassId }: RankId): Rank {
  if (lowClassId !== null) return new Rank(classId, ranking, lowClassId);
  const key = `${ranking} ${classId}`;
  const rank = known.get(key) ?? new Rank(classId, ranking);
  known.set(key, rank);
  return rank;
}
