/** Numbers as a reader wants to see them. */

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const LARGEST_PLAIN = 1e7;
const POWER = /(?:\^|\*\*)(?:[{(]([-−+]?\d+)[})]|([-−+]?\d+)(?![.\d]))/g;
const SPELLED = new Map(Object.entries({ deg: "°", degC: "°C", ohm: "Ω", um: "µm", us: "µs" }));

export const clamp = (value: number, least: number, greatest: number) =>
  Math.min(Math.max(value, least), greatest);

const raised = (exponent: string) =>
  exponent.replace(/./g, (sign) => SUPERSCRIPTS[Number(sign)] ?? (sign === "+" ? "⁺" : "⁻"));

export const powerOfTen = (exponent: number) => `10${raised(String(exponent))}`;

/** To `digits` significant digits, with a true minus sign, and a dash where there is no number. */
export function formatNumber(value: number, digits = 4): string {
  if (!Number.isFinite(value)) return value > 0 ? "∞" : value < 0 ? "−∞" : "–";
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  if (size === 0 || (size >= 1e-3 && size < 1e6)) return String(rounded).replace("-", "−");
  const [mantissa, exponent] = rounded.toExponential().split("e");
  return `${mantissa.replace("-", "−")}×${powerOfTen(Number(exponent))}`;
}

/** To `decimals` places, with a true minus sign, and none on a zero. */
export function formatFixed(value: number, decimals: number): string {
  if (!(Math.abs(value) < LARGEST_PLAIN)) return formatNumber(value);
  return value
    .toFixed(decimals)
    .replace(/^-(?=[0.]*$)/, "")
    .replace("-", "−");
}

/** `kg*m^2` as kg·m². It follows `unit` in quantities.py, which sets the units of facts. */
export const formatUnit = (written = "") =>
  written
    .trim()
    .replace(POWER, (_, bracketed, bare) => raised(bracketed ?? bare))
    .replace(/[A-Za-z]+/g, (word) => SPELLED.get(word) ?? word)
    .replace(/ *(?<!\*)\*(?!\*) */g, "·");

export function withUnit(text: string, unit = ""): string {
  const symbol = formatUnit(unit);
  return `${text}${/^(%?$|°(?![CF]))/.test(symbol) ? "" : "\u00a0"}${symbol}`;
}

export const nameWithUnit = (name: string, unit = "") =>
  unit ? `${name} (${formatUnit(unit)})` : name;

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
