// Which part of the world the map shows. North, where PosZ grows, is up.

const margin = 36;
/** How far the legend reaches up into the map. */
const leastMargin = 28;
/** So that a lone mind is not drawn at an endless zoom. */
const leastExtent = 20;

export class Camera {
  width = 1;
  height = 1;
  /** Where it is, and where it is gliding to. `scale` is pixels to a unit of the world. */
  now = { x: 0, y: 0, scale: 0 };
  goal = { x: 0, y: 0, scale: 1 };

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [this.width / 2 + (x - this.now.x) * this.now.scale, this.height / 2 - (y - this.now.y) * this.now.scale];
  }

  /** @param {Point} point @returns {Point} */
  toWorld([x, y]) {
    return [this.now.x + (x - this.width / 2) / this.now.scale, this.now.y - (y - this.height / 2) / this.now.scale];
  }

  /**
   * It stays put while all is in view and fills most of it, so that the map does not sway.
   * @param {Point[]} points
   */
  fit(points, insists = false) {
    if (points.length === 0) return;
    const [[left, right], [bottom, top]] = [0, 1].map((axis) =>
      points.reduce(
        ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
        [Infinity, -Infinity],
      ),
    );
    const room = [this.width, this.height].map((size) => Math.max(size - 2 * margin, 1));
    const scale = Math.min(
      room[0] / Math.max(right - left, leastExtent),
      room[1] / Math.max(top - bottom, leastExtent),
    );
    const { x, y, scale: present } = this.goal;
    const isInView =
      Math.max(right - x, x - left) * present < (this.width - margin) / 2 &&
      Math.max(top - y, y - bottom) * present < this.height / 2 - leastMargin;
    if (insists || this.now.scale === 0 || !isInView || scale > present * 1.5) {
      this.goal = { x: (left + right) / 2, y: (bottom + top) / 2, scale };
    }
    if (this.now.scale === 0) this.now = { ...this.goal };
  }

  /**
   * In pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    const { x, y, scale } = this.now;
    this.goal = { x: x + right / scale, y: y - down / scale, scale };
    this.now = { ...this.goal };
  }

  /**
   * What is at `pivot` on the screen stays there.
   * @param {number} factor
   * @param {Point} [pivot]
   */
  zoom(factor, pivot = [this.width / 2, this.height / 2]) {
    const [x, y] = this.toWorld(pivot);
    const scale = Math.min(Math.max(this.now.scale * factor, 1e-6), 1000);
    this.goal = { x: x - (pivot[0] - this.width / 2) / scale, y: y + (pivot[1] - this.height / 2) / scale, scale };
    this.now = { ...this.goal };
  }

  /**
   * Goes a share of the way to its goal. Returns whether there is more to go.
   * @param {number} share
   */
  glide(share) {
    const { now, goal } = this;
    const gap = Math.hypot(goal.x - now.x, goal.y - now.y) * goal.scale + Math.abs(now.scale / goal.scale - 1) * 200;
    for (const key of /** @type {const} */ (["x", "y", "scale"]))
      now[key] += (goal[key] - now[key]) * (gap > 0.5 ? share : 1);
    return gap > 0.5;
  }
}
