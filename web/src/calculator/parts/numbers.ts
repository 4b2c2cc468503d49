// A number as people type it: in Bengali digits, with commas or a percent sign, or as arithmetic.
import { reasons } from "../../../../src/bayesbook/locale/answers.json";
import { read, Unreadable } from "../../answers/read";
import { latinDigits } from "../../text/digits";
import { readNumbersWith } from "../inputs/fields";
import { Refusal, words } from "../words";

readNumbersWith((text, allowed) => {
  // Nobody gives three decimals only to end them in 00, so 30,000 is thirty thousand.
  const isThousands = allowed.whole || /,\d00\b/.test(latinDigits(text));
  try {
    return read(text, { decimals: isThousands ? 0 : 4, probability: !!allowed.share })?.value;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const { reason } = error;
    throw new Refusal(reason === "two_numbers" ? words.problems.one_number : reasons[reason]);
  }
});
