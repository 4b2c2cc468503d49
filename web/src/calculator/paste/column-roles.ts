// Gives each column its use. A default is taken only where one column, or one pair, can serve.
import { sum } from "d3-array";
import { fill } from "../../text/html";
import { isSummaryLabel, levelOf, nameIn, yesOrNo } from "./cells";
import { type Column, hasRepeats, isNumeric, isSerial, isWhole } from "./columns";
import { type Choices, type Reading, type Use, words } from "./reading";

export const MOST_LEVELS = 12;
const said = words.columns;

interface Option {
  label: string;
  columns: Column[];
  use: Use;
}

const option = (label: string, use: Use, ...columns: Column[]): Option => ({ label, use, columns });

const pair = (text: string, use: Use, [one, two]: Column[]) =>
  option(fill(text, { one: one!.name, two: two!.name }), use, one!, two!);

export function usesOffered({ shape }: Reading): Use[] {
  const grouped: Use[] = shape.samples === 2 && !shape.paired ? ["group"] : [];
  const exposed: Use[] = shape.kind === "counts" ? ["exposure"] : [];
  return ["value", ...grouped, "frequency", ...exposed, "ignore"];
}

/** The choices once the reader gives a column a use. It displaces a column that it cannot join. */
export function withUse(reading: Reading, column: number, use: Use): Choices {
  const uses = [...reading.uses];
  uses[column] = use;
  const isGrouped = uses.includes("group");
  for (const each of ["value", "group", "frequency", "exposure"]) {
    const room = isGrouped ? 1 : reading.shape.samples;
    const others = uses.flatMap((held, i) => (held === each && i !== column ? i : []));
    for (const i of others.slice(room - Number(use === each))) uses[i] = "ignore";
  }
  return Object.fromEntries(uses.flatMap((each, i) => (each ? [[`use${i}`, each]] : [])));
}

/** Two answers make up most of it. Numbers that never repeat are counts, and not codes. */
function hasTwoOutcomes(column: Column): boolean {
  const { levels, size } = column;
  if ([...levels.keys()].every(yesOrNo)) return size > 0;
  if (levels.size === 1 && isNumeric(column)) return false;
  if (!hasRepeats(column)) return levels.size === 2 && !isNumeric(column);
  return sum([...levels.values()].sort((a, b) => b - a).slice(0, 2)) >= 0.7 * size;
}

const shareLevels = (one: Column, other: Column) =>
  [...one.levels.keys()].some((level) => other.levels.has(level));

function canHoldValues(column: Column, { shape }: Reading): boolean {
  if (shape.kind === "labels") return column.size > 0 && column.levels.size <= MOST_LEVELS + 1;
  return shape.kind === "yes_no" ? hasTwoOutcomes(column) : isNumeric(column);
}

/** Each row has its own value, as in a table of frequencies, where numbers are also in order. */
function mayBeTally(values: Column, reading: Reading): boolean {
  const [group] = reading.columnsFor("group");
  const keys = reading.kept
    .slice(0, 1000)
    .map((row) => `${levelOf(reading.cell(row, values.index))}\t${reading.cell(row, group ?? -1)}`);
  const { numbers } = values;
  const rises = numbers.filter((each, i) => each > numbers[i - 1]!).length;
  const isSorted = rises === 0 || rises >= numbers.length - (group === undefined ? 1 : 2);
  const isLong = keys.length > 2 || reading.shape.kind === "counts";
  return new Set(keys).size === keys.length && (reading.takesWords || (isSorted && isLong));
}

export function findUses(columns: Column[], reading: Reading): void {
  const { shape, choices } = reading;
  const uses = (reading.uses = columns.map(
    ({ index }) => choices[`use${index}`] as Use | undefined,
  ));
  const having = (use?: Use) => columns.filter(({ index }) => uses[index] === use);
  const isNumbering = (column: Column) => columns.length > 1 && isSerial(column);
  const free = () => having(undefined).filter((column) => !isNumbering(column));
  const take = ({ columns, use }: Option) => columns.forEach(({ index }) => (uses[index] = use));
  const ask = (text: string, options: Option[]) =>
    reading.ask(
      text,
      options.map(({ label, columns, use }) => ({
        label,
        choices: Object.fromEntries(columns.map(({ index }) => [`use${index}`, use])),
      })),
    );
  // Lists of unequal length, or on lines of their own, cannot be a group's name and its value.
  const areLists =
    reading.settings.some(({ name, chosen }) => name === "layout" && chosen === "lines") ||
    (columns.length === 2 && Math.abs(columns[0]!.size - columns[1]!.size) > columns[0]!.size / 5);
  const canName = (column: Column) =>
    shape.samples === 2 &&
    !shape.paired &&
    column.levels.size >= 2 &&
    (isNumeric(column)
      ? column.levels.size <= 3 && column.size >= 2 * column.levels.size
      : column.levels.size <= MOST_LEVELS && hasRepeats(column));

  function findValues(): void {
    const suited = having(undefined).filter(
      (each) => columns.length === 1 || canHoldValues(each, reading),
    );
    const serial = suited.find(isNumbering);
    const plain = suited.filter((column) => !isNumbering(column));
    const options = [...plain, ...suited.filter(isNumbering)].map((each) =>
      option(each.name, "value", each),
    );
    if (suited.length === 0)
      return reading.ask(reading.takesWords ? said.no_words : said.no_numbers);

    if (shape.kind === "labels") {
      const [named, counted] = [plain.filter((each) => !isNumeric(each)), free().filter(isWhole)];
      if (named.length === 1 && counted.length === 1 && !hasRepeats(named[0]!)) {
        return take(option("", "value", named[0]!));
      }
      if (columns.length === 1 && counted[0] && counted[0].size <= MOST_LEVELS) {
        const roles = (["frequency", "value"] as const).map((use) =>
          option(said.roles[use], use, counted[0]!),
        );
        return ask(fill(said.other, { name: counted[0].name }), roles);
      }
    }
    if (shape.samples === 2 && plain.length === 2) {
      const both = pair(said.both, "value", plain);
      const mayNameGroups = columns.some(
        (each) => canName(each) && !(areLists && plain.includes(each)),
      );
      if (!serial && !mayNameGroups) return take(both);
      const areAlike = !reading.takesWords || shareLevels(plain[0]!, plain[1]!);
      if (areAlike) options.splice(mayNameGroups ? 2 : 0, 0, both);
    }
    if (options.length === 1 && !serial) return take(options[0]!);
    if (
      shape.samples === 1 &&
      suited.length === columns.length &&
      reading.headingRow === undefined
    ) {
      options.push(option(said.all, "value", ...suited));
    }
    ask(serial ? `${fill(said.serial, { name: serial.name })} ${said.value}` : said.value, options);
  }

  function findSecondGroup(values: Column): void {
    const wholes = free().filter(isWhole);
    // A two-by-two table often has a third column, of totals.
    const margin = wholes.length === 3 && isSummaryLabel(wholes[2]!.name) ? 1 : 0;
    const counted = wholes.slice(0, wholes.length - margin);
    const options = [
      ...free()
        .filter(canName)
        .map((each) => option(fill(said.by_group, { name: each.name }), "group", each)),
      ...free()
        .filter((each) => canHoldValues(each, reading))
        .filter((each) => !canName(each) || shareLevels(each, values))
        .map((each) => option(fill(said.beside, { name: each.name }), "value", each)),
    ];
    if (!shape.paired && counted.length === 2 && mayBeTally(values, reading)) {
      options.push(pair(said.tallies, "frequency", counted));
      // In a two-by-two table the groups may be the columns or the rows.
      const isSquare = reading.takesWords && ![...values.levels.keys()].every(yesOrNo);
      if (isSquare && !choices.layout && columns.length === 3 + margin) {
        const rows = reading.kept.slice(0, 2).map((row) => nameIn(reading.cell(row, values.index)));
        const sides = { columns: counted.map(({ name }) => name), lines: rows };
        const answers = Object.entries(sides).map(([layout, [one, two]]) => ({
          label: fill(said.groups, { one: one!, two: two ?? "" }),
          choices: { layout },
        }));
        return reading.ask(said.which_groups, answers);
      }
    }
    if (options.length === 0) return shape.paired ? undefined : reading.ask(said.no_second);
    if (options.length === 1 && !shape.paired) return take(options[0]!);
    if (shape.paired) options.push(option(said.differences, "ignore", ...free()));
    ask(fill(said.second, { name: values.name }), options);
  }

  /** One more column of numbers may say how often each value came, or over what exposure. */
  function findWeights(values: Column): void {
    const others = free().filter(isNumeric);
    const isTally = mayBeTally(values, reading);
    const counted = others.filter(isWhole);
    if (isTally && reading.takesWords && counted.length > 1) {
      const options = counted.map((each) => option(each.name, "frequency", each));
      return ask(said.which_counts, [...options, option(said.no_counts, "ignore", ...counted)]);
    }
    const other = isTally && counted.length === 1 ? counted[0]! : others.length === 1 && others[0];
    if (!other) return;
    const roles: (keyof typeof said.roles)[] = isTally && isWhole(other) ? ["frequency"] : [];
    if (roles.length > 0 && !isNumeric(values)) return take(option("", "frequency", other));
    if (shape.kind === "counts") roles.push("exposure");
    const options = [...roles, "ignore" as const].map((use) => option(said.roles[use], use, other));
    if (roles.length > 0) ask(fill(said.other, { name: other.name }), options);
  }

  const isBareTally =
    shape.kind === "labels" && uses.includes("frequency") && !uses.includes(undefined);
  if (!uses.includes("value") && !isBareTally) findValues();
  const [values, second] = having("value");
  const isSplit = second || uses.includes("group") || having("frequency").length === 2;
  if (values && shape.samples === 2 && !isSplit) findSecondGroup(values);
  const isWeighted = uses.includes("frequency") || uses.includes("exposure");
  if (values && !reading.question && having("value").length === 1 && !isWeighted)
    findWeights(values);
  if (!reading.question) reading.uses = uses.map((use) => use ?? "ignore");
}
