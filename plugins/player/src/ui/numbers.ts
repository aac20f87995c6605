/** Numbers as a reader wants to see them. */

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const clamp = (value: number, least: number, greatest: number) =>
  Math.min(Math.max(value, least), greatest);

export const powerOfTen = (exponent: number) =>
  `10${String(exponent).replace(/./g, (sign) => SUPERSCRIPTS[Number(sign)] ?? "⁻")}`;

/** To `digits` significant digits, with a true minus sign, and a dash where there is no number. */
export function formatNumber(value: number, digits = 4): string {
  if (!Number.isFinite(value)) return "–";
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  if (size === 0 || (size >= 1e-3 && size < 1e6)) return String(rounded).replace("-", "−");
  const [mantissa, exponent] = rounded.toExponential().split("e");
  return `${mantissa.replace("-", "−")}×${powerOfTen(Number(exponent))}`;
}

export const withUnit = (text: string, unit = "") =>
  unit ? `${text}${unit === "°" ? "" : "\u00a0"}${unit}` : text;

export const nameWithUnit = (name: string, unit = "") => (unit ? `${name} (${unit})` : name);

/** A distance in the unit that suits its size. */
export function formatLength(metres: number): string {
  const [size, unit]: [number, string] =
    metres >= 1 || metres < 1e-9 ? [1, "m"] : metres >= 1e-3 ? [1e-3, "mm"] : [1e-6, "µm"];
  return withUnit(formatNumber(metres / size, 3), unit);
}

/** The least and the greatest finite value; Infinity and -Infinity where there is none. */
export function extent(values: ArrayLike<number>, above = -Infinity): [number, number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (value > above && value < Infinity) {
      if (value < least) least = value;
      if (value > greatest) greatest = value;
    }
  }
  return [least, greatest];
}
