/** Lengths are in points. A card is the size of a bank card, so it fits a badge holder. */
export const CARD = { width: 242.65, height: 153.07 };
const [COLUMNS, ROWS] = [2, 5];
const A4 = { width: 595.28, height: 841.89 };

export const CARDS_PER_PAGE = COLUMNS * ROWS;

export const GRID = {
  left: (A4.width - COLUMNS * CARD.width) / 2,
  top: (A4.height - ROWS * CARD.height) / 2,
  columns: COLUMNS,
};

/** The top left corner of a page's card. They touch, so that one cut parts two. */
export const cornerOf = (index: number) => ({
  x: GRID.left + (index % COLUMNS) * CARD.width,
  y: GRID.top + Math.floor(index / COLUMNS) * CARD.height,
});
