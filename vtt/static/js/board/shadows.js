// The ground that walls hide from a point.
import { outline } from "./map-data.js";

export const FAR = 2000;

/** @param {Point} viewpoint @param {Line[]} lines */
export function shadows(viewpoint, lines) {
  /** @param {Pair} pair */
  const away = ([x, y]) => {
    const stretch = FAR / (Math.hypot(x - viewpoint.x, y - viewpoint.y) || 1);
    return [viewpoint.x + (x - viewpoint.x) * stretch, viewpoint.y + (y - viewpoint.y) * stretch];
  };
  const cast = lines.map(([p, q]) => {
    const clockwise =
      (p[0] - viewpoint.x) * (q[1] - viewpoint.y) > (p[1] - viewpoint.y) * (q[0] - viewpoint.x);
    const [a, b] = clockwise ? [p, q] : [q, p];
    const [farA, farB] = [away(a), away(b)];
    return [a, b, farB, away([(farA[0] + farB[0]) / 2, (farA[1] + farB[1]) / 2]), farA];
  });
  return outline(cast);
}
