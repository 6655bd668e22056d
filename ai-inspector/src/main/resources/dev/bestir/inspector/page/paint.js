// Draws a map's parts on a canvas. A pen holds the context, the theme's colours and the projection.

const GROUNDS = ['--open', '--rough', '--barrier', '--wall'];
const WALL = GROUNDS.indexOf('--wall');
const TURN = 2 * Math.PI;

export const squareAt = (x, y, half) => ({ left: x - half, right: x + half, top: y - half, bottom: y + half });

/** Returns a canvas with a pixel for each cell. The inside of a mass of wall is faint. */
export function groundImage({ columns, cells }, colour) {
  const image = new OffscreenCanvas(columns, cells.length / columns);
  const context = image.getContext('2d');
  const isWall = (x, y) => x < 0 || x >= columns || GROUNDS[cells[y * columns + x] ?? WALL] === GROUNDS[WALL];
  const isBuried = (x, y) => [y - 1, y, y + 1].every(row => isWall(x - 1, row) && isWall(x, row) && isWall(x + 1, row));
  GROUNDS.forEach((name, digit) => {
    context.fillStyle = colour(name);
    for (let at = cells.indexOf(digit); at >= 0; at = cells.indexOf(digit, at + 1)) {
      const [x, y] = [at % columns, Math.floor(at / columns)];
      context.globalAlpha = isBuried(x, y) ? 0.15 : 1;
      context.fillRect(x, y, 1, 1);
    }
  });
  return image;
}

export function paintShape(pen, shape, colour) {
  const { context } = pen;
  context.save();
  context.strokeStyle = context.fillStyle = pen.colour(colour);
  context.beginPath();
  SHAPES[shape.kind](pen, shape, colour);
  context.restore();
}

const SHAPES = {
  Marker(pen, { at, label }, colour) {
    const [x, y] = pen.project(at);
    pen.context.globalAlpha = 0.7;
    pen.context.strokeRect(Math.round(x) - 2.5, Math.round(y) - 2.5, 5, 5);
    pen.obstacles.push(squareAt(x, y, 3));
    pen.labels.push({ text: label, x, y: y + 15, otherY: y - 7, colour });
  },

  Trail({ context, project }, { points }) {
    points.forEach(point => context.lineTo(...project(point)));
    context.lineWidth = 2;
    context.lineJoin = 'round';
    context.setLineDash([5, 4]);
    context.stroke();
    if (points.length) {
      context.beginPath();
      context.arc(...project(points.at(-1)), 3.5, 0, TURN);
      context.fill();
    }
  },

  Ring(pen, { centre, radius, label }, colour) {
    const [x, y] = pen.project(centre);
    pen.context.arc(x, y, Math.abs(radius) * pen.scale, 0, TURN);
    pen.context.globalAlpha = 0.45;
    pen.context.stroke();
    if (radius * pen.scale > 40) pen.labels.push({ text: label, x, y: y - radius * pen.scale - 4, colour });
  },

  Cone({ context, project, scale }, { apex, radius, heading, width }) {
    if (width < TURN - 0.01) context.moveTo(...project(apex));
    context.arc(...project(apex), Math.abs(radius) * scale, heading - width / 2, heading + width / 2);
    context.globalAlpha = 0.12;
    context.fill();
  },
};

export function paintDot({ context, colour }, x, y, radius, fill, isAgent) {
  context.beginPath();
  if (isAgent) {
    context.arc(x, y, radius, 0, TURN);
  } else {
    [[0, -1], [1, 0], [0, 1], [-1, 0]].forEach(([dx, dy]) => context.lineTo(x + dx * radius * 1.2, y + dy * radius * 1.2));
    context.closePath();
  }
  context.fillStyle = colour(fill);
  context.fill();
  if (radius > 3) {
    context.lineWidth = 1;
    context.strokeStyle = colour('--panel');
    context.stroke();
  }
}

export function paintHalo({ context, colour }, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius + 4, 0, TURN);
  context.lineWidth = 2;
  context.strokeStyle = colour('--text');
  context.stroke();
}

const LINE = 14;
const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/**
 * Writes the pen's labels, the last added first. One that would cover another label, a dot or the
 * map's edge tries its other place, and is otherwise left out. A vital one may cover dots.
 */
export function paintLabels({ context, colour, labels, obstacles, width, height }) {
  const taken = [];
  Object.assign(context, { font: '11px Inter, system-ui, sans-serif', textAlign: 'center', lineWidth: 3, lineJoin: 'round' });
  context.strokeStyle = colour('--open');
  for (const label of labels.filter(({ text, x }) => text && x >= 0 && x <= width).reverse()) {
    const half = context.measureText(label.text).width / 2 + 4;
    const x = Math.max(half, Math.min(width - half, label.x));
    const places = [label.y, label.otherY ?? label.y].map(y => ({ y, left: x - half, right: x + half, top: y + 3 - LINE, bottom: y + 3 }));
    const isFree = (place, of) => place.top >= 0 && place.bottom <= height && !of.some(other => overlap(place, other));
    const place = places.find(each => isFree(each, taken) && isFree(each, obstacles))
      ?? (label.vital && places.find(each => isFree(each, taken)));
    if (!place) continue;
    taken.push(place);
    context.fillStyle = colour(label.colour);
    context.strokeText(label.text, x, place.y);
    context.fillText(label.text, x, place.y);
  }
}
