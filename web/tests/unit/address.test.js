// Version 1 is promised for good: these links are only ever added to.

import { expect, test } from "vitest";
import { AddressError, readAddress, writeAddress } from "../../src/state/address";

const PLAIN = { game: "holdem", rules: "", hole: null, board: "", dead: "" };
const UNSELECTED = { selected: 0, editor: "range", classes: [], isExample: false };
const LINKS = {
  "#game=holdem&p=QQ%2B,AK:0.5&p=15%25&v=1": {
    ...PLAIN,
    ...UNSELECTED,
    players: ["QQ+,AK:0.5", "15%"],
  },
  "#game=omaha&rules=back-straight&hole=5&p=AA%24ds&p=&p=A%E2%99%A0+%3F%0A%23%26&board=Kh+9h+4c&dead=2c&player=3&edit=dead&class=top+pair&class=gutshot&v=1":
    {
      game: "omaha",
      rules: "back-straight",
      hole: 5,
      players: ["AA$ds", "", "A♠ ?\n#&"],
      board: "Kh 9h 4c",
      dead: "2c",
      selected: 2,
      editor: "dead",
      classes: ["top pair", "gutshot"],
      isExample: false,
    },
  "#game=holdem&p=AA&p=KK&example=1&v=1": {
    ...PLAIN,
    ...UNSELECTED,
    players: ["AA", "KK"],
    isExample: true,
  },
};

test.for(Object.entries(LINKS))("reads and writes %s", ([link, spot]) => {
  expect(readAddress(link)).toEqual(spot);
  expect(writeAddress(spot)).toBe(link);
});

test("takes fields in any order, and passes over unknown ones", () => {
  expect(readAddress("#v=1&later=x&p=AA&p=KK")).toEqual({
    ...PLAIN,
    ...UNSELECTED,
    players: ["AA", "KK"],
  });
});

test.for([".", ")", ").", ",", "%3E", "%E2%80%9D"])("passes over %s after a link", (end) => {
  for (const [link, spot] of Object.entries(LINKS)) expect(readAddress(link + end)).toEqual(spot);
});

test("refuses a link that is cut short anywhere", () => {
  for (const link of Object.keys(LINKS)) {
    for (let length = 1; length < link.length; length++) {
      expect(() => readAddress(link.slice(0, length))).toThrow(AddressError);
    }
  }
});

test.for([
  "#p=AA&v=1",
  `#${"p=AA&".repeat(11)}v=1`,
  "#p=AA&p=KK&v=2",
  "#p=AA&p=KK&v=1.5",
  "#p=AA&p=KK&player=3&v=1",
  "#p=AA&p=KK&player=0&v=1",
  "#p=AA&p=KK&hole=x&v=1",
  "#p=AA&p=KK&edit=x&v=1",
  "#p=15%&p=KK&v=1",
])("refuses %s", (link) => {
  expect(() => readAddress(link)).toThrow(AddressError);
});
