// Which square each of the prompt's choices is about.

import { choicesOf, spread } from "../../boards/shortcuts.js";
import { t } from "./catalog.js";
import { along, TUNNEL } from "./rings.js";

export function shortcutsOf(table) {
  const { view, edition, prompt, say, character, cursor } = table;
  const here = character(view.turn?.pawn)?.square;
  return choicesOf(table).flatMap((choice) => {
    const on = (square) => ({ ...choice, square, asked: true });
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
        return choice.params?.steps ? exitsOfAnyLength(choice, table) : each("hotel", true);
      case "hop":
        return on(edition.squares[here].via);
      case "fly":
      case "place":
      case "repatriate":
        return each("square", true);
      case "buy":
        return each("hotel", prompt.kind !== "roll");
      case "buy_out":
      case "sell":
        return each("hotel", false);
      case "steal":
        return each("character", prompt.kind === "theft", under);
      case "place_immunity":
        return each("character", prompt.kind === "immunity", under);
      case "roll":
        return choice.params ? each("pawn", false, under) : [];
      case "relocate":
        return cursor.notes.lifted === undefined ? [] : berths(choice, table);
      default:
        return [];
    }
  });
}

function exitsOfAnyLength({ label, action, params }, { say }) {
  const { minimum, maximum } = params.steps;
  const lengths = Array.from({ length: maximum - minimum + 1 }, (_, index) => minimum + index);
  return params.hotel.enum.flatMap((hotel) =>
    lengths.map((steps) => ({
      square: hotel,
      asked: true,
      label: say.pair(label, t.plural("{count} square", "{count} squares", steps)),
      action: { ...action, hotel, steps },
    })),
  );
}

/** A free move takes two clicks: one lifts the character, and these put it down. */
function berths(choice, { say, cursor }) {
  const lifted = { ...choice, action: { ...choice.action, character: cursor.notes.lifted } };
  return spread(lifted, "square", say).map((one) => ({
    ...one,
    square: one.action.square,
    asked: true,
  }));
}

const choiceOfType = (table, type) => choicesOf(table).filter(({ action }) => action.type === type);

export const liftable = (table) => choiceOfType(table, "relocate")[0]?.params.character.enum ?? [];

export const homeChoice = (table, territory) =>
  choiceOfType(table, "pick_home").find(({ action }) => action.territory === territory);
