// Which square each of the prompt's choices is about.

import { choicesOf, single, spread } from "../../boards/shortcuts.js";

import { along, TUNNEL } from "./rings.js";

/** Side business, by the prompts at which it is an answer instead. */
const ANSWERS_AT = {
  sell: ["debt"],
  borrow: ["debt", "purchase"],
  repay: [],
  relocate: [],
  offer_to_buy: ["incident"],
  offer_to_sell: [],
};

export const aside = ({ action }, prompt) =>
  ANSWERS_AT[action.type]?.includes(prompt.kind) === false;

export function shortcutsOf(table) {
  const { view, edition, prompt, say, character } = table;
  const here = character(view.turn?.pawn)?.square;
  return choicesOf(table).flatMap((choice) => {
    const on = (square) => ({ ...single(choice), square, asked: true });
    const each = (field, asked, squareOf = (value) => value) =>
      spread(choice, field, say).map((one) => ({
        ...one,
        asked,
        square: squareOf(one.action[field]),
      }));
    const under = (number) => character(number).square;
    switch (choice.action.type) {
      case "move":
        return on(along(here, choice.action.steps));
      case "enter_tunnel":
        return on(TUNNEL);
      case "leave_tunnel":
        return each("hotel", true, (hotel) => along(hotel, choice.action.steps - 1));
      case "hop":
        return on(edition.squares[here].via);
      case "fly":
      case "place":
      case "repatriate":
        return each("square", true);
      case "buy":
        return each("hotel", prompt.kind !== "roll");
      case "buy_out":
        return each("hotel", false);
      case "sell":
        // Version 2 lists each holding whole and by the share, and the second says more.
        return each("hotel", false).map((one) => ({
          ...one,
          formOnly: one.action.shares === null,
        }));
      case "steal":
        return each("character", prompt.kind === "theft", under);
      case "place_immunity":
        return each("character", prompt.kind === "immunity", under);
      case "roll":
        return choice.params ? each("pawn", false, under) : [];
      case "relocate":
        return berths(choice, table);
      default:
        return [];
    }
  });
}

/** A free move takes two clicks: one lifts the character, and these put it down. */
function berths(choice, { say, cursor }) {
  const { lifted } = cursor.notes;
  const action = { ...choice.action, character: lifted ?? choice.action.character };
  return spread({ ...choice, action }, "square", say).map((one) => ({
    ...one,
    square: one.action.square,
    asked: true,
    formOnly: lifted === undefined,
  }));
}

const choiceOfType = (table, type) => choicesOf(table).filter(({ action }) => action.type === type);

export const liftable = (table) => choiceOfType(table, "relocate")[0]?.params.character.enum ?? [];

export const homeChoice = (table, territory) =>
  choiceOfType(table, "pick_home").find(({ action }) => action.territory === territory);
