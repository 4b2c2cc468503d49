// An xlsx file as the text that its cells would give if they were copied.
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";

export interface Worksheet {
  name: string;
  text: string;
}

export interface Workbook {
  sheets: Worksheet[];
  chosen: number;
}

/** A spreadsheet shows 15 digits, so that 0.1 + 0.2 is 0.3. */
function shown(cell: unknown): unknown {
  if (cell instanceof Date) return cell.toISOString().replace(/T00:00:00.000Z|\.\d+Z/, "");
  return typeof cell === "number" ? Number(cell.toPrecision(15)) : cell;
}

/** The sheets that hold anything. */
export async function worksheetsIn(file: Blob): Promise<Worksheet[]> {
  const sheets = await readWorkbook(file);
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      text: Papa.unparse(
        data.map((row) => row.map(shown)),
        { delimiter: "\t", newline: "\n" },
      ),
    }))
    .filter(({ text }) => text.trim());
}
