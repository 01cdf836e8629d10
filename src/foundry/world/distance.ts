/** The stored position, as a moving token's own is animated. */
const placeOf = ({ _source: { x, y } }: TokenDocument.Implementation) => ({ x, y });

/** Grid spaces between two tokens of one scene, 1 for neighbours. */
export function squaresBetween(
  one?: TokenDocument.Implementation,
  other?: TokenDocument.Implementation,
): number | undefined {
  if (!one?.parent || one.parent !== other?.parent) return undefined;
  const { grid } = one.parent;
  if (grid.isGridless) {
    const { distance } = grid.measurePath(
      [one, other].map((token) => token.getCenterPoint(placeOf(token))),
      {},
    );
    const radii = (one._source.width + other._source.width) / 2;
    return Math.max(0, Math.round(distance / grid.distance - radii) + 1);
  }
  const [from, to] = [one.getOccupiedGridSpaceOffsets(placeOf(one)), other.getOccupiedGridSpaceOffsets(placeOf(other))];
  return Math.min(...from.flatMap((start) => to.map((end) => grid.measurePath([start, end], {}).spaces)));
}
