export interface Point {
  x: number;
  y: number;
}
/** A space of the grid, by row and column. */
export interface Offset {
  i: number;
  j: number;
}
export interface GridData {
  type: number;
  size: number;
  distance: number;
}

const [GRIDLESS, SQUARE] = [0, 1];

/** A square grid whose diagonals count as one space, or no grid at all. */
export class Grid {
  declare type: number;
  declare size: number;
  declare distance: number;

  constructor(data: GridData) {
    Object.assign(this, data);
  }
  get isGridless(): boolean {
    return this.type === GRIDLESS;
  }
  measurePath(waypoints: (Point | Offset)[]): { spaces: number; distance: number } {
    if (this.type > SQUARE || waypoints.length !== 2)
      throw new Error("The stand-in measures only between two points, and not on hexes");
    const snap = (pixels: number) => (this.isGridless ? pixels / this.size : Math.floor(pixels / this.size));
    const [from, to] = waypoints.map((at) => ("i" in at ? at : { i: snap(at.y), j: snap(at.x) })) as [Offset, Offset];
    const [down, across] = [Math.abs(to.i - from.i), Math.abs(to.j - from.j)];
    const spaces = this.isGridless ? 0 : Math.max(down, across);
    return { spaces, distance: (this.isGridless ? Math.hypot(down, across) : spaces) * this.distance };
  }
}
