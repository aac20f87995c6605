const MAX_SWEEPS = 30;

const dot = (a: number[], b: number[]) => a.reduce((sum, value, k) => sum + value * b[k], 0);

/** One for each row, largest first, by one-sided Jacobi: it keeps the small ones accurate. */
export function singularValues(matrix: number[][]): number[] {
  const rows = matrix.map((row) => [...row]);
  for (let sweep = 0, rotated = true; rotated && sweep < MAX_SWEEPS; sweep++) {
    rotated = false;
    for (const [i, a] of rows.entries()) {
      for (const b of rows.slice(i + 1)) {
        const [aa, bb, ab] = [dot(a, a), dot(b, b), dot(a, b)];
        if (Math.abs(ab) <= Number.EPSILON * Math.max(aa, bb)) continue;
        const angle = Math.atan2(2 * ab, aa - bb) / 2;
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        for (const k of a.keys()) [a[k], b[k]] = [cos * a[k] + sin * b[k], cos * b[k] - sin * a[k]];
        rotated = true;
      }
    }
  }
  return rows.map((row) => Math.hypot(...row)).sort((a, b) => b - a);
}
