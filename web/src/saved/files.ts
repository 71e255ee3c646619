import { FormatError, readRanges, type SavedRange, writeRanges } from "./format";

const LARGEST_MB = 20;

export function exportRanges(ranges: SavedRange[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([writeRanges(ranges)], { type: "application/json" }));
  link.download = "primehand-ranges.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function importRanges(file: File): Promise<SavedRange[]> {
  if (file.size > LARGEST_MB * 1e6) throw new FormatError(`it is over ${LARGEST_MB} MB`);
  return readRanges(await file.text());
}
