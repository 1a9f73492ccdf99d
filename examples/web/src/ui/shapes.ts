// SVG path data for the shapes that the card art shares. Angles are in turns, clockwise from the top.

function point(x: number, y: number, radius: number, turn: number): string {
  const angle = turn * 2 * Math.PI;
  return `${(x + radius * Math.sin(angle)).toFixed(2)} ${(y - radius * Math.cos(angle)).toFixed(2)}`;
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

export function rays(x: number, y: number, count: number, from: number, to: number): string {
  const ray = (turn: number): string => `M${point(x, y, from, turn)}L${point(x, y, to, turn)}`;
  return Array.from({ length: count }, (_, index) => ray(index / count)).join("");
}

export function star(x: number, y: number, tips: number, inner: number, outer: number): string {
  const corner = (index: number): string => point(x, y, index % 2 ? inner : outer, index / tips / 2);
  return `M${Array.from({ length: 2 * tips }, (_, index) => corner(index)).join("L")}z`;
}

export function sparkle(x: number, y: number, size: number): string {
  return star(x, y, 4, size / 3.5, size);
}

/** Small diamonds, evenly spaced round a circle. */
export function beads(x: number, y: number, count: number, radius: number): string {
  const bead = (turn: number): string => `M${point(x, y, radius, turn)}m0-2.5 2.5 2.5-2.5 2.5-2.5-2.5z`;
  return Array.from({ length: count }, (_, index) => bead(index / count)).join("");
}

export function crescent(x: number, y: number, radius: number): string {
  const [top, tip] = [point(x, y, radius, 0.03), point(x, y, radius, 0.3)];
  return `M${top}A${radius} ${radius} 0 1 0 ${tip}A${radius * 0.8} ${radius * 0.8} 0 0 1 ${top}z`;
}
