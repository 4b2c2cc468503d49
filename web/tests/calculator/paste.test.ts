import { sum } from "d3-array";
import { describe, expect, test } from "vitest";
import { toHtml } from "../../src/chart/tree";
import { gridOf } from "../../src/calculator/paste/grid";
import { choose, readPaste } from "../../src/calculator/paste/index";
import { type Choices, words } from "../../src/calculator/paste/reading";
import type { RawShape } from "../../src/calculator/types";
import { bengaliDigits, latinDigits } from "../../src/text/digits";

const one = (kind: RawShape["kind"]): RawShape => ({ kind, samples: 1 });
const two = (kind: RawShape["kind"]): RawShape => ({ kind, samples: 2 });
const [MEASURES, YES_NO, LABELS] = [one("measures"), one("yes_no"), one("labels")];
const PAIRED: RawShape = { ...two("measures"), paired: true };
const [HEADING, OUT] = [words.heading.options.yes, words.rows.out];
const { roles } = words.columns;

/** Reads a paste as one who taps these answers in turn. Each must be on offer, with no result yet. */
async function answered(text: string, shape: RawShape, taps: string[] = []) {
  let choices: Choices = {};
  for (const tap of taps) {
    const { question, samples } = await readPaste(text, shape, choices);
    expect(samples, `a result came before “${tap}”`).toBeUndefined();
    const answer = question!.answers.find(({ label }) => latinDigits(label).includes(tap));
    expect(answer, `“${tap}” does not answer: ${question!.text}`).toBeDefined();
    choices = { ...choices, ...answer!.choices };
  }
  const reading = await readPaste(text, shape, choices);
  expect(reading.question?.text).toBeUndefined();
  return reading.samples!;
}

const valuesIn = async (...given: Parameters<typeof answered>) =>
  (await answered(...given)).map(({ values }) => values);

describe("an ordinary list needs no question", () => {
  test.each([
    "12.5\n13\n14.5",
    "ওজন\r\n১২.৫\r\n১৩\r\n\r\n১৪.৫\r\n",
    "\ufeffSurvey 2024\n\nমাসিক আয়\n12.5\nNA\n13\n-\n14.5",
    "Income (Tk, monthly)\n12.5\n13\n14.5",
    "No.\n12.5\n13\n14.5",
    "৩. গত মাসে আপনার আয় কত ছিল, হাজার টাকায়?\n12.5\n13\n14.5",
    "```csv\n12.5, 13, 14.5\n```",
    "sep=;\n12.5; 13; 14.5",
    "12.5, 13, 14.5",
    "12.5,13,14.5",
    "12.5 13  14.5",
    "12.5; 13; 14.5;",
    "[12.5, 13, 14.5]",
    "ওজন: ১২।৫, ১৩ ও ১৪।৫।",
    "12,5\n13\n14,5",
    "12,5; 13; 14,5",
    "12.5 kg\n13 kg\n14.5kg",
    "১২.৫ কেজি, ১৩ কেজি ও ১৪.৫ কেজি।",
    "৳12.5\n৳13\n৳14.5",
    "নাম\tওজন\nমোঃ করিম\t12.5\nসুমন দাস\t13\nমিতা\t14.5",
    "মোঃ করিম 12.5\nসুমন 13\nমিতা রানী দাস 14.5",
    'name,weight\n"Das, Rina",12.5\nSuman,13\nMita,14.5',
    'name,weight\nRina,"12,5"\nSuman,13\nMita,"14,5"',
    "1.25e1\n13\n+14.5",
    "ওজন\n12.5, 13, 14.5",
    "name,weight,\nRina,12.5,\nSuman,13,\nMita,14.5,",
    "name,weight\nRina; Dhaka,12.5\nSuman,13\nMita,14.5",
    'name\t"Net" weight\nRina\t12.5\nSuman\t13\nMita\t14.5',
  ])("%j", async (text) => expect(await valuesIn(text, MEASURES)).toEqual([[12.5, 13, 14.5]]));

  test.each([
    "30,000\n1,25,000\n900",
    "30,000, 125,000, 900",
    "30,000 125,000 900",
    "Income (Tk, monthly)\n৩০,০০০\n১,২৫,০০০\n৯০০",
    "30 000\n125 000\n900",
    "30\u00a0000\n125\u00a0000\n900",
    "30,000/-\n125,000/-\n900/-",
  ])("thousands in %j", async (text) => {
    expect(await valuesIn(text, MEASURES)).toEqual([[30_000, 125_000, 900]]);
  });

  test.each([
    "হ্যাঁ, না, না, হ্যাঁ, না",
    "উত্তর\nহ্যা\nনা\nনা\n\nহাঁ\nনা",
    "Yes\nNO\nno\nyes\nN/A\nNo",
    "y\n1\n0\n0\n1\n0",
    "১ ০ ০ ১ ০",
    "1,0,0,1,0",
    "রোল\tরাজি?\n1\tহ্যাঁ\n2\tনা\n3\tনা\n4\tহ্যাঁ\n5\tনা",
  ])("yes and no in %j", async (text) => {
    expect(await valuesIn(text, YES_NO)).toEqual([[1, 0, 0, 1, 0]]);
  });

  test.each(["200\n1500+\n300", "200, 1500+, 300", "200 h\n>1500 h\n300 h", "200h\n1500h+\n300h"])(
    "an unfinished wait in %j",
    async (text) => {
      const [sample] = await answered(text, one("times"));
      expect(sample).toMatchObject({ values: [200, 1500, 300], unfinished: [false, true, false] });
    },
  );
});

/** Each table with the taps that it needs, and its samples. */
const SHEETS: [string, RawShape, string[], object[]][] = [
  [
    "ঋতু|2019|2020/গ্রীষ্ম|7|2/বর্ষা|9|4/শরৎ|5|1/শীত|8|6",
    two("counts"),
    [HEADING],
    [{ values: [7, 9, 5, 8] }, { values: [2, 4, 1, 6] }],
  ],
  ["থানা|চুরি/মিরপুর|4/রমনা|7/বাড্ডা|1/সর্বমোটঃ|12", one("counts"), [OUT], [{ values: [4, 7, 1] }]],
  ["জমি|ফলন/ক|41/খ|44/গ|39/ঘ|47/S.E.M.|1.75", MEASURES, [OUT], [{ values: [41, 44, 39, 47] }]],
  [
    "plot|yield/A|41/B|44/C|39/Mean|41.3/Std. Dev.|2.5",
    MEASURES,
    [OUT],
    [{ values: [41, 44, 39] }],
  ],
  ["calls/4/7/2/13", one("counts"), [OUT], [{ values: [4, 7, 2] }]],
  ["calls/4/7/2/13", one("counts"), [words.rows.in], [{ values: [4, 7, 2, 13] }]],
  [
    "pulse|age/1|72|31/2|80|45/3|66|28/4|91|52",
    MEASURES,
    [words.align.options.right, "pulse"],
    [{ name: "pulse", values: [72, 80, 66, 91] }],
  ],
  ["id|mass/1|7.5/2|9/3|8", MEASURES, ["mass"], [{ values: [7.5, 9, 8] }]],
  ["age/25/41/999/33/999/58/19/36", MEASURES, [OUT], [{ values: [25, 41, 33, 58, 19, 36] }]],
  ["age/25/41/-99/33/58", MEASURES, [OUT], [{ values: [25, 41, 33, 58] }]],
  ["cm/158/1620/160/171", MEASURES, [words.cells.in], [{ values: [158, 1620, 160, 171] }]],
  ["mark/61/absent/70/absent/55/48", MEASURES, [OUT], [{ values: [61, 70, 55, 48] }]],
  [
    "পরীক্ষা/Reactive/Clear/Clear/reactive/Clear",
    YES_NO,
    ["Reactive"],
    [{ values: [1, 0, 0, 1, 0], labels: ["Clear", "Reactive"] }],
  ],
  ["No./পাস/ফেল/পাস/পাস", YES_NO, ["ফেল"], [{ values: [0, 1, 0, 0] }]],
  ["sex/1/2/2/1/2", YES_NO, ["2"], [{ values: [0, 1, 1, 0, 1] }]],
  ["Q/yes/no/maybe/no/yes", YES_NO, [HEADING, OUT], [{ values: [1, 0, 0, 1] }]],
  ["হ্যাঁ|12/না|28", YES_NO, [], [{ values: [1, 0], frequencies: [12, 28] }]],
  [
    "১ম শিফট|২য় শিফট/6|2/4|3/7|0",
    two("counts"),
    [],
    [
      { name: "১ম শিফট", values: [6, 4, 7] },
      { name: "২য় শিফট", values: [2, 3, 0] },
    ],
  ],
  [
    "সকালঃ 4|6|1/বিকেলঃ 8|5|9|7",
    two("counts"),
    [],
    [
      { name: "সকাল", values: [4, 6, 1] },
      { name: "বিকেল", values: [8, 5, 9, 7] },
    ],
  ],
  [
    "সার|ফলন/জৈব|22/ইউরিয়া|19/জৈব|23.5/ইউরিয়া|20/জৈব|21",
    two("measures"),
    [],
    [
      { name: "জৈব", values: [22, 23.5, 21] },
      { name: "ইউরিয়া", values: [19, 20] },
    ],
  ],
  [
    "arm|score/1|22/2|19/1|24/2|20/1|21/2|17",
    two("measures"),
    ["score"],
    [{ values: [22, 24, 21] }, { values: [19, 20, 17] }],
  ],
  [
    "diet|gain/A|5/B|7/C|9/A|6/B|8/C|11",
    two("measures"),
    ["দ্বিতীয়", OUT, "প্রথম"],
    [
      { name: "C", values: [9, 11] },
      { name: "A", values: [5, 6] },
    ],
  ],
  [
    "দল|ফল/নতুন|yes/পুরোনো|no/নতুন|yes/পুরোনো|no/নতুন|no",
    two("yes_no"),
    ["ফল"],
    [{ values: [1, 1, 0] }, { values: [0, 0] }],
  ],
  [
    "ফল|নতুন|পুরোনো/হ্যাঁ|29|18/না|21|32",
    two("yes_no"),
    [],
    [
      { name: "নতুন", frequencies: [29, 21] },
      { name: "পুরোনো", frequencies: [18, 32] },
    ],
  ],
  [
    "ওষুধ|সেরেছে|সারেনি/নতুন|29|21/পুরোনো|18|32",
    two("yes_no"),
    ["নতুন", "সেরেছে"],
    [
      { name: "নতুন", values: [1, 0], frequencies: [29, 21] },
      { name: "পুরোনো", values: [1, 0], frequencies: [18, 32] },
    ],
  ],
  [
    "নাম|আগে|পরে/ক|140|132/খ|152|NA/গ|138|136/ঘ|160|149",
    PAIRED,
    [],
    [{ values: [140, 138, 160] }, { values: [132, 136, 149] }],
  ],
  [
    "শাখা|পাস|ফেল|মোট/ছেলে|30|10|40/মেয়ে|35|5|40/মোট|65|15|80",
    two("yes_no"),
    ["ছেলে", OUT, "পাস"],
    [
      { name: "ছেলে", values: [1, 0], frequencies: [30, 10] },
      { name: "মেয়ে", values: [1, 0], frequencies: [35, 5] },
    ],
  ],
  ["আগে|পরে/140|132/152|147/138", PAIRED, [], [{ values: [140, 152] }, { values: [132, 147] }]],
  ["fall/8/5/2/11", PAIRED, [], [{ values: [8, 5, 2, 11] }]],
  [
    "প্রার্থী|ভোট/ক|235/খ|255/অন্য|10/মোট|500",
    LABELS,
    [OUT],
    [{ labels: ["ক", "খ", "অন্য"], values: [0, 1, 2], frequencies: [235, 255, 10] }],
  ],
  [
    "Do you agree?/Strongly agree/None/Strongly agree/Disagree/none",
    LABELS,
    [HEADING],
    [{ labels: ["Strongly agree", "None", "Disagree"], values: [0, 1, 0, 2, 1] }],
  ],
  [
    "Party|Votes|%/A|235|47/B|255|51/C|10|2",
    LABELS,
    ["Party", "Votes"],
    [{ frequencies: [235, 255, 10] }],
  ],
  [
    "1|2/13|11/15|12/14|10",
    two("counts"),
    [HEADING],
    [{ values: [13, 15, 14] }, { values: [11, 12, 10] }],
  ],
  [
    "22|19/23|20/21|18/24|21",
    two("measures"),
    [],
    [{ values: [22, 23, 21, 24] }, { values: [19, 20, 18, 21] }],
  ],
  ["kg/55/61/0/58/64", MEASURES, [OUT], [{ values: [55, 61, 58, 64] }]],
  ["age/21/34/777777", MEASURES, [OUT], [{ values: [21, 34] }]],
  ["Test result/Not cured/Fully cured/Not cured", YES_NO, ["Fully cured"], [{ values: [0, 1, 0] }]],
  ["235|255|10", LABELS, [roles.frequency], [{ values: [0, 1, 2], frequencies: [235, 255, 10] }]],
  [
    "deaths|years/0|109/1|65/2|22/3|3/4|1",
    one("counts"),
    ["deaths", roles.frequency],
    [{ values: [0, 1, 2, 3, 4], frequencies: [109, 65, 22, 3, 1] }],
  ],
  [
    "ঘটনা|বছর/3|1.5/3|2/7|4",
    one("counts"),
    ["ঘটনা", roles.exposure],
    [{ values: [3, 3, 7], exposures: [1.5, 2, 4] }],
  ],
];

describe.each(SHEETS)("%s", (table, shape, taps, samples) => {
  test.each(["\t", ",", ";", ", ", " | "])(
    "parted by %j, in any digits and spacing",
    async (mark) => {
      const lines = table.split("/").map((line) => line.split("|").join(mark));
      const blank = mark.trim().repeat(table.split("/")[0]!.split("|").length - 1);
      for (const text of [
        lines.join("\n"),
        bengaliDigits(lines.join("\r\n")) + "\r\n",
        `\n${lines.join("\n\n")}\n${blank}\n`,
      ]) {
        expect(await answered(text, shape, taps), text).toMatchObject(samples);
      }
    },
  );
});

test.each<[string, RawShape, string[], number[]]>([
  ["1,234\n2,345", MEASURES, [words.comma.options.thousands], [1234, 2345]],
  ["1,250\n2,125", MEASURES, [words.comma.options.decimal], [1.25, 2.125]],
  ["12,5\n13,1", MEASURES, [words.comma.options.separator, "2"], [5, 1]],
  ["3, 5,2, 4", MEASURES, [words.comma.options.separator], [3, 5, 2, 4]],
  ["Q1\n7\n9", MEASURES, [HEADING], [7, 9]],
  ["2024\n7\n9", MEASURES, [HEADING], [7, 9]],
  ["\t0\n0\t7\n1\t9\n2\t5", MEASURES, [HEADING, "0"], [7, 9, 5]],
  ["5 2 9\n4 8 6\n7", MEASURES, [words.columns.all], [5, 4, 7, 2, 8, 9, 6]],
  ["name,pay\nA,900\nB,1,234\nC,950\nD,870", MEASURES, ["pay", OUT], [900, 950, 870]],
  ["টস: HTTHT", YES_NO, ["H"], [1, 0, 0, 1, 0]],
  ["Postive\nNegative\nPositive\nPositive", YES_NO, [HEADING, "Positive"], [0, 1, 1]],
])("%j has two readings, and asks", async (text, shape, taps, values) => {
  expect(await valuesIn(text, shape, taps)).toEqual([values]);
});

test.each<[string, RawShape, string]>([
  ["12\n1O\n14", MEASURES, "সারি ২-এ আছে “1O”"],
  ["12\n2024-01-05\n14", MEASURES, words.cells.not_number],
  ["12\n<5\n14", one("times"), words.cells.bound],
  ["12\n1500+\n14", MEASURES, words.cells.bound],
  ["52.l\n55.3\n51", MEASURES, "52.l"],
  ["r1\to52.1\nr2\t55.3\nr3\t51", MEASURES, "o52.1"],
  ["12\n5 হাজার\n14", MEASURES, words.cells.unit],
  ["ওজন\nপ্রায় 12\n13\n14", MEASURES, "“প্রায় 12”"],
  ["name,x\nRina,#DIV/0!\nSuman,13\nMita,14", MEASURES, "“#DIV/0!”"],
  ["a\tb\n12 kg\t500 g\n13 kg\t700 g", two("measures"), words.cells.unit],
  ["12\n\n\n1O\n14", MEASURES, "সারি ৪-এ আছে “1O”"],
  ["মত\tভাগ\nএকমত\t60%\nদ্বিমত\t40%", LABELS, words.cells.percent],
  ["3\n2.5", one("counts"), words.cells.fraction],
  ["3\n−2", one("times"), words.cells.negative],
  ['name,x\n"Rina,12\nSuman,13\nMita,14', MEASURES, words.quotes],
  ["3\n5\n4", two("counts"), words.columns.no_second],
  ["ক,খ\nগ,ঘ\nঙ,চ", MEASURES, words.columns.no_numbers],
  [",,\n,,", MEASURES, words.nothing],
])("%j gives no result, and names the cause", async (text, shape, cause) => {
  const { question, samples } = await readPaste(text, shape);
  expect(samples).toBeUndefined();
  expect(question!.text).toContain(cause);
});

test("groups take their names from a heading's legend, and count all their gaps", async () => {
  const text = "লিঙ্গ (১=পুরুষ, ২ = নারী)\tউচ্চতা\n1\t170\n2\t155\n1\t168\n2\t158\n2\tNA";
  expect(await answered(text, two("measures"), ["উচ্চতা"])).toMatchObject([
    { name: "পুরুষ", variable: "উচ্চতা", missing: 0 },
    { name: "নারী", variable: "উচ্চতা", missing: 1 },
  ]);
});

test("a blank cell in the row of totals is no missing answer", async () => {
  const text = "নাম\tটিকা\nক\tহ্যাঁ\nখ\t\nগ\tনা\nঘ\tনা\nমোট\t";
  expect(await answered(text, YES_NO)).toMatchObject([{ values: [1, 0, 0], missing: 1 }]);
});

test("the grid's controls change a column's use, the heading and the rows", async () => {
  const text = "a\tb\n1.5\t10\n4\t30\n2\t25";
  let choices: Choices = { use0: "value" };
  async function set(name: string, value: string) {
    choices = choose(await readPaste(text, MEASURES, choices), choices, name, value);
    return (await readPaste(text, MEASURES, choices)).samples;
  }
  expect(await set("use1", "value")).toMatchObject([{ name: "b", values: [10, 30, 25] }]);
  expect(await set("row2", "out")).toMatchObject([{ values: [10, 25] }]);
  expect(await set("heading", "no")).toBeUndefined();
  await set("layout", "lines");
  expect(choices).toEqual({ layout: "lines" });
});

test("the grid shows a few rows and the doubted one, and keeps markup as text", async () => {
  const cells = Array.from({ length: 900 }, (_, i) => (i === 450 ? "<img src=x>" : 20 + (i % 7)));
  const html = toHtml(gridOf(await readPaste(cells.join("\n"), MEASURES), 0));
  expect(html.match(/type="checkbox"/g)).toHaveLength(10);
  expect(html).toMatch(/class="asked".*?name="row450"/);
  expect(html).not.toContain("<img");
});

test.each(["\n", ", ", " ", '\t"two\nlines"\n'])(
  "100,000 values are the limit, parted by %j",
  async (mark) => {
    const text = (count: number) => `2.5${mark}`.repeat(count);
    const [sample] = await answered(text(100_000), MEASURES);
    expect(sum(sample!.values)).toBe(250_000);
    expect((await readPaste(text(100_001), MEASURES)).question!.text).toBe(words.too_many);
  },
  60_000,
);
