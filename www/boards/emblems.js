// The shapes that tell pieces apart without their colour. The plainest come first.

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

/** Each fits within 10 of the origin, and is filled by the even-odd rule. */
const SHAPES = [
  "M0 9C-13 0-9-11 0-5C9-11 13 0 0 9Z", // heart
  "M0-10L8 0L0 10L-8 0Z", // diamond
  "M0-10L2.8-3.4L10-2.8L4.5 1.9L6.2 9L0 5.2L-6.2 9L-4.5 1.9L-10-2.8L-2.8-3.4Z", // star
  "M0-9.5L9 6.5H-9Z", // triangle
  "M3-8.5A9 9 0 1 0 8.5 3A6.6 6.6 0 0 1 3-8.5Z", // moon
  "M-6.5-6.5H6.5V6.5H-6.5Z", // square
  "M0-10C4-4 7-1 7 2.5A7 7 0 0 1-7 2.5C-7-1-4-4 0-10Z", // drop
  "M-2.8-9H2.8V-2.8H9V2.8H2.8V9H-2.8V2.8H-9V-2.8H-2.8Z", // plus
  disc(0, 0, 8.5) + disc(0, 0, 4.5), // ring
  "M3-10L-7 2H-1L-3 10L7-2H1Z", // bolt
  disc(0, -5, 3.8) + disc(-5, 3.8, 3.8) + disc(5, 3.8, 3.8), // three dots
  "M-8-6.5H8V-2H-8ZM-8 2H8V6.5H-8Z", // bars
  "M-8 7L-9.5-6L-4-1L0-8.5L4-1L9.5-6L8 7Z", // crown
  "M-7-8H7L1.5 0L7 8H-7L-1.5 0Z", // hourglass
  "M0-9.5L8.5 0H3.2V8.5H-3.2V0H-8.5Z", // arrow
  disc(0, 0, 6), // dot
  "M-8 8C-10-4-3-9 8-8C9 3 4 10-8 8Z", // leaf
  "M0-3.5L5-8.5L8.5-5L3.5 0L8.5 5L5 8.5L0 3.5L-5 8.5L-8.5 5L-3.5 0L-8.5-5L-5-8.5Z", // cross
  "M-9.5 4.5A9.5 9.5 0 0 1 9.5 4.5Z", // dome
  "M-7.5-7.5H7.5V7.5H-7.5ZM-3.5-3.5H3.5V3.5H-3.5Z", // frame
  "M-9-6.5L0 1L9-6.5V0L0 8L-9 0Z", // chevron
  "M-6.5-8H-2V8H-6.5ZM2-8H6.5V8H2Z", // posts
];

/** The shape with this number, about the origin. @type {(emblem: number, radius: number) => Path2D} */
export function emblemPath(emblem, radius) {
  const path = new Path2D();
  path.addPath(new Path2D(SHAPES[emblem % SHAPES.length]), { a: radius / 10, d: radius / 10 });
  return path;
}
