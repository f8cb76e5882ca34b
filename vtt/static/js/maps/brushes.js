// The box, the lasso and the brush, with which the GM paints fog and ground.
import { stage } from "../board/canvas.js";
import { CELL } from "../board/grid.js";
import { box, line, pairs, shape } from "./tools.js";

/**
 * @param {Record<string, string>} options Those of `maps/brushes.html`.
 * @param {(fields: Fields) => void} paint
 * @param {LineStyle} look Of a stroke while it is drawn.
 * @returns {Tool}
 */
export function brushTool({ brush, radius }, paint, look = {}) {
  if (brush === "stroke") {
    const strokeWidth = 2 * Number(radius) * CELL * stage.scaleX();
    return {
      clicks: true,
      preview: (points) => line([points[0], ...points], { strokeWidth, opacity: 0.4, ...look }),
      use: (points) => paint({ brush, points: pairs(points), radius }),
    };
  }
  /** @param {Point[]} points */
  const corners = (points) => (brush === "box" ? box(points) : points);
  return {
    preview: (points) => shape(corners(points)),
    use: (points) => paint({ brush: "outline", points: pairs(corners(points)) }),
  };
}
