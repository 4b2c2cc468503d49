const BENGALI = "০১২৩৪৫৬৭৮৯";

export function latinDigits(text: string): string {
  return text.replace(/[০-৯]/g, (digit) => String(BENGALI.indexOf(digit)));
}

export function bengaliDigits(value: string | number): string {
  return String(value).replace(/[0-9]/g, (digit) => BENGALI.charAt(Number(digit)));
}
