// The map: a camera that is dragged and zoomed, and dots that glide from one frame to the next.
import { colourOf } from './colours.js';
import { groundImage, paintDot, paintHalo, paintLabels, paintShape, squareAt } from './paint.js';
import { title } from './widgets.js';

const LEAST_SCALE = 0.02;
const MOST_SCALE = 60;
const MOST_NAMED = 60;
const MOST_AVOIDED = 400;
const PICK_PIXELS = 14;

export class MapView {
  colourBy = 'goal';
  following = false;

  /** The map point in the middle, and pixels to a unit. Null until the agents have been found. */
  #camera = null;
  #chart = null;
  #selected = null;
  #ground = null;
  #dots = new Map();
  #glide = { from: 0, millis: 1 };
  #hovered = null;
  #colours = new Map();
  #scheduled = false;

  constructor(canvas, { moved, picked }) {
    Object.assign(this, { canvas, moved, picked });
    new ResizeObserver(() => this.#changed()).observe(canvas);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.#colours.clear();
      if (this.#ground) this.#ground.image = null;
      this.repaint();
    });
    canvas.addEventListener('wheel', event => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0015)), event.offsetX, event.offsetY);
    }, { passive: false });
    this.#listenToPointer();
  }

  /** Returns the rectangle in view, or null. */
  area() {
    if (!this.#camera) return null;
    const { x, y, scale } = this.#camera;
    const [across, down] = this.#size().map(pixels => pixels / 2 / scale);
    return { minX: x - across, minY: y - down, maxX: x + across, maxY: y + down };
  }

  /** Forgets the camera, so that the next frame says where the agents are. */
  fit() {
    this.#camera = null;
    this.following = false;
    this.moved();
  }

  zoom(factor, atX = this.#size()[0] / 2, atY = this.#size()[1] / 2) {
    const camera = this.#camera;
    if (!camera) return;
    const scale = clampScale(camera.scale * factor);
    const [width, height] = this.#size();
    camera.x += (atX - width / 2) * (1 / camera.scale - 1 / scale);
    camera.y += (atY - height / 2) * (1 / camera.scale - 1 / scale);
    camera.scale = scale;
    this.#changed();
  }

  /** Brings a point into view, close enough to make out who is there. */
  reveal({ x, y }) {
    const area = this.area();
    if (area && (x < area.minX || x > area.maxX || y < area.minY || y > area.maxY || this.#camera.scale < 1.5)) {
      this.#camera = { x, y, scale: Math.max(this.#camera.scale, 8) };
      this.#changed();
    }
  }

  show(chart, selected) {
    if (!this.#camera && chart.extent) this.#frame(chart.extent);
    const now = performance.now();
    const dots = [...chart.dots, ...(selected?.at ? [{ row: selected.row, ...selected.at }] : [])];
    this.#dots = new Map(dots.map(dot => {
      const before = this.#dots.get(dot.row.entity);
      return [dot.row.entity, { ...dot, from: before ? this.#position(before, now) : dot }];
    }));
    this.#glide = { from: now, millis: Math.min(1100, now - this.#glide.from) || 1 };
    this.#chart = chart;
    this.#selected = selected;
    this.#ground = chart.ground ?? this.#ground;
    const camera = this.#camera;
    if (this.following && selected?.at && camera && this.#strayed()) {
      this.asked = { x: camera.x, y: camera.y };
      this.moved();
    }
    this.repaint();
  }

  repaint() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(() => {
      this.#scheduled = false;
      if (this.#camera && this.#chart && this.canvas.clientWidth) this.#paint(performance.now());
    });
  }

  #strayed() {
    const { x, y, scale } = this.#camera;
    return !this.asked || Math.hypot(x - this.asked.x, y - this.asked.y) * scale > 2;
  }

  #frame({ minX, minY, maxX, maxY }) {
    const [width, height] = this.#size();
    const scale = Math.min(width / (1.15 * (maxX - minX) + 12), height / (1.15 * (maxY - minY) + 12));
    this.#camera = { x: (minX + maxX) / 2, y: (minY + maxY) / 2, scale: clampScale(scale) };
    this.moved();
  }

  #size() {
    return [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
  }

  #changed() {
    this.repaint();
    this.moved();
  }

  #position({ from, x, y }, now) {
    const done = Math.min(1, (now - this.#glide.from) / this.#glide.millis);
    return { x: from.x + (x - from.x) * done, y: from.y + (y - from.y) * done };
  }

  #projection() {
    const { minX, minY } = this.area();
    const { scale } = this.#camera;
    return ({ x, y }) => [(x - minX) * scale, (y - minY) * scale];
  }

  #colour = name => {
    if (!this.#colours.has(name)) this.#colours.set(name, getComputedStyle(this.canvas).getPropertyValue(name));
    return this.#colours.get(name);
  };

  #paint(now) {
    const chosen = this.#dots.get(this.#selected?.row.entity);
    if (this.following && chosen) Object.assign(this.#camera, this.#position(chosen, now));
    const [width, height] = this.#size().map(pixels => Math.round(pixels * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    const context = this.canvas.getContext('2d');
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    const { scale } = this.#camera;
    const pen = {
      context, scale, colour: this.#colour, project: this.#projection(), labels: [], obstacles: this.#covered(),
      width: this.canvas.clientWidth, height: this.canvas.clientHeight,
    };
    if (this.#ground) {
      const image = this.#ground.image ??= groundImage(this.#ground, this.#colour);
      const side = this.#ground.side * scale;
      context.imageSmoothingEnabled = false;
      context.drawImage(image, ...pen.project(this.#ground), image.width * side, image.height * side);
    }
    this.#chart.landmarks.forEach(shape => paintShape(pen, shape, '--soft'));
    this.#selected?.shapes.forEach(shape => paintShape(pen, shape, '--accent'));
    this.#paintDots(pen, chosen, now);
    paintLabels(pen);
    const gliding = now < this.#glide.from + this.#glide.millis;
    if (gliding && [...this.#dots.values()].some(dot => dot.x !== dot.from.x || dot.y !== dot.from.y)) this.repaint();
  }

  /** Returns the parts of the canvas that lie under the tools and the legend. */
  #covered() {
    const { x, y } = this.canvas.getBoundingClientRect();
    return [...this.canvas.parentElement.querySelectorAll('#map-tools > *, #legend')]
      .map(element => element.getBoundingClientRect())
      .map(box => ({ left: box.left - x, right: box.right - x, top: box.top - y, bottom: box.bottom - y }));
  }

  #paintDots(pen, chosen, now) {
    const radius = Math.max(2, Math.min(7, 2 + pen.scale * 0.35));
    const label = (dot, text, colour) => {
      const [x, y] = pen.project(this.#position(dot, now));
      const gap = radius + (dot === chosen ? 9 : 4);
      pen.labels.push({ text, x, y: y - gap, otherY: y + gap + 8, colour, vital: colour === '--text' });
    };
    for (const dot of this.#dots.values()) {
      const [x, y] = pen.project(this.#position(dot, now));
      paintDot(pen, x, y, radius, colourOf(dot.row, this.colourBy), dot.row.archetype);
      if (this.#dots.size <= MOST_AVOIDED) pen.obstacles.push(squareAt(x, y, radius));
      if (this.#dots.size <= MOST_NAMED && dot !== chosen) label(dot, dot.row.name, '--soft');
    }
    if (chosen) {
      paintHalo(pen, ...pen.project(this.#position(chosen, now)), radius);
      label(chosen, title(chosen.row), '--text');
    }
    const hovered = this.#dots.get(this.#hovered);
    if (hovered) label(hovered, [title(hovered.row), hovered.row.goal].filter(Boolean).join(' · '), '--text');
  }

  #entityAt({ offsetX, offsetY }) {
    if (!this.#camera) return null;
    const project = this.#projection();
    let nearest = { entity: null, distance: PICK_PIXELS };
    for (const [entity, dot] of this.#dots) {
      const [x, y] = project(this.#position(dot, performance.now()));
      const distance = Math.hypot(x - offsetX, y - offsetY);
      if (distance < nearest.distance) nearest = { entity, distance };
    }
    return nearest.entity;
  }

  #listenToPointer() {
    const { canvas } = this;
    let drag = null;
    canvas.addEventListener('pointerdown', event => {
      drag = { x: event.clientX, y: event.clientY, moved: false };
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener('pointermove', event => {
      if (!drag || !this.#camera) {
        this.#hovered = this.#entityAt(event);
        canvas.style.cursor = this.#hovered ? 'pointer' : '';
        this.repaint();
      } else if (drag.moved || Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > 4) {
        this.#camera.x -= (event.clientX - drag.x) / this.#camera.scale;
        this.#camera.y -= (event.clientY - drag.y) / this.#camera.scale;
        drag = { x: event.clientX, y: event.clientY, moved: true };
        this.following = false;
        this.#changed();
      }
    });
    canvas.addEventListener('pointerup', event => {
      const entity = drag && !drag.moved ? this.#entityAt(event) : null;
      drag = null;
      if (entity) this.picked(entity);
    });
    canvas.addEventListener('pointerleave', () => {
      drag = this.#hovered = null;
      this.repaint();
    });
  }
}

const clampScale = scale => Math.max(LEAST_SCALE, Math.min(MOST_SCALE, scale));
