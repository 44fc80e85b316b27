// The forms that a visitor can start from, and what they might say.

import { nameOf } from "./state.js";

const form = (properties, ...required) => ({ type: "object", properties, required });

export const FORMS = {
  "Bicycle repair": form({
    bike: { enum: ["road", "mountain", "electric"] },
    faults: { type: "array", description: "What is wrong with it" },
    drop_off: { type: "string", format: "date", description: "When they bring it in" },
    needs_loan_bike: { type: "boolean" },
    phone: { type: "string", format: "phone" },
  }, "bike", "drop_off", "phone"),
  "Doctor's appointment": form({
    doctor: { enum: ["Dr Okoro", "Dr Lee"] },
    symptoms: { type: "array", description: "What the patient has" },
    day: { type: "string", format: "date" },
    time: { type: "string", format: "time" },
    email: { type: "string", format: "email" },
  }, "doctor", "day", "time"),
  "Van hire": form({
    van_size: { enum: ["small", "medium", "large"] },
    pick_up: { type: "string", format: "date", description: "When the hire starts" },
    days: { type: "integer", minimum: 1, description: "How long the hire lasts" },
    insurance: { type: "boolean" },
  }, "van_size", "pick_up", "days"),
};

// Each is offered when the schema has the slots that follow it.
const SAYINGS = [
  ["My e-bike has a flat tyre and a bent wheel", "bike", "faults"],
  ["Can I bring it in tomorrow? I'll need a loan bike", "bike", "drop_off"],
  ["Sorry, make that Friday", "bike", "drop_off"],
  ["I have a cough and a sore throat", "symptoms"],
  ["Could I see Dr Lee next Tuesday at half past two?", "doctor", "day", "time"],
  ["It's mia dot jones at example dot com", "email"],
  ["I need a big van from Saturday, for a week", "van_size", "pick_up"],
  ["No insurance, thanks", "van_size", "insurance"],
  ["I need a cheap restaurant serving italian food", "restaurant-food", "restaurant-pricerange"],
  ["A hotel in the north with free parking", "hotel-area", "hotel-parking"],
  ["Is there a museum in the centre?", "attraction-type", "attraction-area"],
  ["Book a table for four on Friday at 7.30pm", "restaurant-booktime"],
];
const TYPICAL = { date: "tomorrow", time: "2.30pm", time12: "2.30pm", integer: 2, number: 2, email: "mia@example.com" };

/** Messages to try on some slots. Where none of ours fits, they are made from the slots' own values and types. */
export function examplesFor(slots) {
  const fitting = SAYINGS.filter(([, ...needed]) => needed.every(name => name in slots)).map(([text]) => text);
  return fitting.length ? fitting : Object.entries(slots).flatMap(([name, slot]) => {
    const value = slot.values?.[0] ?? slot.minimum ?? slot.maximum ?? TYPICAL[slot.form];
    return value === undefined || slot.form === "boolean" ? [] : [`The ${nameOf(name)} is ${value}`];
  });
}
