// The draft from above, with the selected digit marked. A tap on it selects the nearest digit.

import { h, refill, svg } from "../../dom/dom.js";
import { courseMap } from "../../widgets/course-map.js";
import { pointAt } from "../../widgets/map-drawing.js";

/** @typedef {import("../../widgets/course-map.js").Point} Point */

/**
 * @param {Point[]} points
 * @param {DOMPoint} to
 * @returns {number} how far along the course, from 0 to 1
 */
function nearest(points, to) {
  const distances = points.map(([x, y]) => Math.hypot(x - to.x, y - to.y));
  return distances.indexOf(Math.min(...distances)) / points.length;
}

/** @param {import("./draft-editor.js").DraftEditor} editor */
export function liveMap(editor) {
  const marker = svg("circle", { class: "edit-marker", r: 4.5 });
  const holder = h("div", { class: "edit-map" });
  let drawn = "";
  /** @type {Point[]} */
  let points = [];

  /** @param {string} course */
  function draw(course) {
    const map = courseMap(course, (road) => {
      points = road;
      return [marker];
    });
    map.addEventListener("click", ({ clientX, clientY }) => {
      const tapped = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
      editor.select(Math.floor(nearest(points, tapped) * editor.layout.digits.length));
    });
    refill(holder, map);
    drawn = course;
  }

  editor.follow(({ draft: { course, cursor } }) => {
    if (course !== drawn) draw(course);
    const [x, y] = pointAt(points, Math.min(1, (cursor + 0.5) / editor.layout.digits.length));
    marker.setAttribute("transform", `translate(${x} ${y})`);
  });
  return holder;
}
