// Finds the titles, the headings and the data among the rows.
import { extent, max, range } from "d3-array";
import editDistance from "damerau-levenshtein";
import { fill } from "../../text/html";
import {
  FINAL_COLON,
  isBlank,
  isMissing,
  levelOf,
  nameIn,
  quantityIn,
  styleOf,
  yesOrNo,
} from "./cells";
import { type Column, columnsOf, commonest, hasRepeats, isNumeric } from "./columns";
import { giveWay } from "../../page/long-tasks";
import { type Reading, words } from "./reading";

const MOST_ROWS = 100_000;
const MOST_COLUMNS = 500;
/** Titles, headings and totals do not count towards the limit on rows. */
const SPARE_ROWS = 20;

const widthOf = (rows: string[][]) => max(rows, (row) => row.length) ?? 0;

/** Over a table of several columns, a lone cell of words is a title. */
function countTitles(rows: string[][]): number {
  const isTitle = ([cell, other]: string[]) =>
    other === undefined &&
    quantityIn(cell!)?.unit !== "" &&
    !yesOrNo(levelOf(cell!)) &&
    rows.slice(0, 100).filter((row) => row[0] === cell).length === 1;
  const count = rows.slice(0, SPARE_ROWS).findIndex((row) => !isTitle(row));
  return widthOf(rows) > 1 ? Math.max(0, count) : 0;
}

/** Parts "ক: 3" into a label and a value, if every row starts so. */
function withLabelsParted(rows: string[][]): string[][] | undefined {
  if (rows.length > SPARE_ROWS) return undefined;
  const parted = rows.map(([first, ...rest]) => {
    const [, label, value] =
      /^(.*?\D[:=]|.+?[:=] |.+?ঃ(?=[ \d০-৯]|$)|.+:$)\s*(.*)$/.exec(first!) ?? [];
    // মোঃ করিম is a name, and no label.
    if (!label || (value && rows.length > 2 && !quantityIn(value))) return undefined;
    return [label.trim(), ...(value ? [value] : []), ...rest];
  });
  return parted.every(Boolean) ? (parted as string[][]) : undefined;
}

/** Lists written along the line become columns. */
function arranged(rows: string[][], reading: Reading): { rows: string[][]; titles: number } {
  const titles = countTitles(rows);
  const labelled = withLabelsParted(rows.slice(titles));
  const lines = labelled ?? rows.slice(titles);
  const width = widthOf(lines);
  const isAlong = lines.length === 1 || (width > 2 && (lines.length === 2 || !!labelled));
  if (reading.decide("layout", words.layout, isAlong ? "lines" : "columns") === "columns") {
    return { rows: rows.slice(0, titles).concat(lines), titles };
  }
  reading.lines = [];
  if (lines.length > MOST_COLUMNS) return { rows: [Array<string>(lines.length)], titles: 0 };
  const named =
    titles && lines.length === 1 && !labelled ? [rows[titles - 1]!.concat(lines[0]!)] : lines;
  return { rows: range(widthOf(named)).map((i) => named.map((line) => line[i] ?? "")), titles: 0 };
}

/** Which of the first rows holds the headings, and whether that is plain. */
interface Guess {
  place: number;
  is: "yes" | "no" | "unsure";
}

function guessOverNumbers(top: string[][], columns: Column[], reading: Reading): Guess {
  const numeric = columns.filter(isNumeric);
  const numberIn = (row: string[], { index, unit }: Column) => {
    const found = quantityIn(row[index] ?? "", reading.comma);
    return found?.unit === unit ? found?.value : undefined;
  };
  const wordsIn = (row: string[]) =>
    numeric
      .filter((column) => numberIn(row, column) === undefined)
      .map(({ index }) => row[index] ?? "")
      .filter((cell) => !isMissing(cell));
  const isLead = (row: string[]) =>
    wordsIn(row).length > 0 && numeric.every((column) => numberIn(row, column) === undefined);

  const leadCount = top.findIndex((row) => !isLead(row));
  if (leadCount > 0) {
    const leads = top.slice(0, leadCount);
    const widest = leads.findIndex((row) => row.length === widthOf(leads));
    const place = columns.length > 1 ? widest : leads.length - 1;
    const [word, another] = wordsIn(top[place]!);
    // Q1 is a heading, but o52.1 is a slip of the finger.
    const mayBeSlip = !another && /[\d০-৯]/.test(word!) && word!.replace(/[\d০-৯]/g, "").length < 8;
    return { place, is: mayBeSlip && !FINAL_COLON.test(word!) ? "unsure" : "yes" };
  }

  const [first, ...rest] = top as [string[], ...string[][]];
  const numbers = numeric.flatMap((column) => numberIn(first, column) ?? []);
  const isYear = (value: number) => Number.isInteger(value) && value >= 1950 && value <= 2050;
  const areYears = numbers.every(isYear) && !numeric.every((each) => each.numbers.every(isYear));
  const rises = numbers.length > 1 && numbers.every((each, i) => i === 0 || each > numbers[i - 1]!);
  const styles = new Set(rest.map(([label]) => styleOf(label ?? "")));
  const hasOddLabel = columns.length > 1 && styles.size === 1 && !styles.has(styleOf(first[0]!));
  const standsApart = ({ numbers: [head, ...others] }: Column) => {
    const [least = 0, most = 0] = extent(others);
    return others.length > 2 && Math.max(least - head!, head! - most) > most - least;
  };
  const isUnsure =
    wordsIn(first).length > 0 ||
    (numbers.length > 0 && areYears) ||
    (rises && !isNumeric(columns[0]!)) ||
    (hasOddLabel && !(isNumeric(columns[0]!) && styles.has(""))) ||
    (numeric.length > 1 && numeric.every(standsApart));
  return { place: 0, is: isUnsure && rest.length > 0 ? "unsure" : "no" };
}

/** Among answers in words, a heading is a word that never comes again. */
function guessOverWords(top: string[][], columns: Column[], { shape }: Reading): Guess {
  const telling = columns.some(hasRepeats) ? columns.filter(hasRepeats) : columns;
  const isLone = (row: string[], { index, levels }: Column) => {
    const level = levelOf(row[index] ?? "");
    const isAnswer = yesOrNo(level) && [...levels.keys()].filter(yesOrNo).length > 1;
    return !isBlank(row[index] ?? "") && levels.get(level) === 1 && !isAnswer;
  };
  const lone = telling.filter((column) => isLone(top[0]!, column));
  if (lone.length === 0 || top.length === 1) return { place: 0, is: "no" };
  if (FINAL_COLON.test(top[0]![0]!) || (lone.length > 1 && lone.length === telling.length)) {
    return { place: 0, is: "yes" };
  }
  if (shape.kind !== "yes_no" || telling.length > 1) return { place: 0, is: "unsure" };

  const column = lone[0]!;
  const levels = [...column.levels.keys()];
  const last = Math.max(0, levels.length - 3);
  const areLeads = last < top.length && top.slice(0, last + 1).every((row) => isLone(row, column));
  const place = areLeads ? last : 0;
  const answers = levels.slice(place + 1);
  const mayBeSlip = answers.some((answer) => editDistance(answer, levels[place]!).similarity > 0.6);
  const isPlain = answers.length === 2 || answers.every(yesOrNo);
  return { place, is: isPlain && !mayBeSlip ? "yes" : "unsure" };
}

/** R leaves the column of row names without a heading. */
function headingsIn(row: number, data: number[], reading: Reading): string[] {
  const cells = reading.rows[row]!;
  const columns = commonest(data.slice(0, 100).map((each) => reading.rows[each]!.length)) ?? 0;
  if (cells.length >= columns) return cells;
  const text = fill(words.align.question, { headings: cells.length, columns });
  const side = reading.decide("align", words.align, { text, rows: [row] });
  const blanks = Array<string>(columns - cells.length).fill("");
  return side === "right" ? [...blanks, ...cells] : cells;
}

export async function findTable(split: string[][], reading: Reading): Promise<void> {
  if (split.length === 0) return reading.ask(words.nothing);
  const { rows, titles } = arranged(split, reading);
  const width = widthOf(rows);
  if (rows.length > MOST_ROWS + SPARE_ROWS || width > MOST_COLUMNS) {
    reading.question = undefined;
    return reading.ask(words.too_many);
  }
  reading.rows = rows;
  await giveWay();
  reading.headings = Array<string>(width).fill("");

  const ticked = (row: number) => reading.choices[`row${row}`];
  const listed = range(titles, rows.length).filter((row) => ticked(row) !== "out");
  if (listed.length === 0) return reading.ask(words.nothing);
  const columns = await columnsOf(reading, listed);
  const top = listed.slice(0, SPARE_ROWS).map((row) => rows[row]!);
  const guess = columns.some(isNumeric) ? guessOverNumbers : guessOverWords;
  const { place, is } = guess(top, columns, reading);
  const first = listed[place]!;
  const text = fill(words.heading.question, { row: nameIn(rows[first]!.join(", ")) });
  const isHeaded =
    reading.decide("heading", words.heading, is === "unsure" ? { text, rows: [first] } : is) ===
    "yes";

  const data = listed.slice(isHeaded ? place + 1 : place);
  reading.kept = range(first)
    .filter((row) => ticked(row) === "in")
    .concat(data);
  if (isHeaded) {
    const headings = headingsIn(first, data, reading);
    reading.headingRow = first;
    reading.headings = range(width).map((column) => headings[column] ?? "");
  }
  if (reading.kept.length === 0) reading.ask(words.nothing);
  if (reading.kept.length > MOST_ROWS) reading.ask(words.too_many);
}
