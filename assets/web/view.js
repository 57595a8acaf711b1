/* global nextFrame, notify, part, write */
/* exported View */

/** Draws when something has changed: drafts that keep up while it moves, and every pixel once it rests. */
class View {
  /**
   * @param {Painter} painter
   * @param {Timeline} timeline
   */
  constructor(painter, timeline) {
    this.painter = painter;
    this.timeline = timeline;
    /** @type {Map<string, number | number[]>} */
    this.uniforms = new Map();
    /** A draft's share of the full width and height. */
    this.scale = painter.software ? 0.25 : 0.5;
    this.drawing = false;
    this.changedAt = 0;
  }

  /** @param {number} scale */
  resize(scale) {
    const { canvas, software, version } = this.painter;
    const { width, height } = canvas.getBoundingClientRect();
    const size = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio * scale)));
    this.painter.resize(size);
    const parts = [size.join(" \u00d7 "), `WebGL ${version}`, software && `Software rendering: ${software}`];
    write(part("status"), parts.filter(Boolean).join("\u2002\u00b7\u2002"));
  }

  /** Whether the picture is moving, or did so a moment ago. */
  get moving() {
    return this.timeline.playing || performance.now() - this.changedAt < 200;
  }

  /**
   * Draws one frame's work, and fits the next one's to the time that it took. The gap between the
   * two limits keeps the size from hunting, and holds a display that is capped at 30 Hz.
   */
  async paint(from = 0, to = 1) {
    const start = performance.now();
    this.painter.draw(this.uniforms.set("u_time", this.timeline.time), from, to);
    await nextFrame();
    const milliseconds = performance.now() - start;
    if (milliseconds > 50) this.scale = Math.max(0.125, this.scale * 0.85);
    if (milliseconds < 36) this.scale = Math.min(1, this.scale * 1.03);
    // A tab in the background gets no frames, and takes up where it left off.
    if (this.timeline.playing) this.timeline.advance(Math.min(milliseconds, 1000) / 1000);
  }

  /** Draws every pixel over the last draft, a draft's worth to a frame, so that a change can cut in. */
  async refine() {
    const { canvas } = this.painter;
    const draft = /** @type {HTMLCanvasElement} */ (part("draft"));
    const copier = Object.assign(draft, { width: canvas.width, height: canvas.height }).getContext("2d");
    if (copier) copier.drawImage(canvas, 0, 0);
    this.resize(1);
    const { changedAt } = this;
    for (let from = 0, to = 0; from < 1; from = to) {
      if (!this.painter.program || this.changedAt !== changedAt) return false;
      to = Math.min(1, from + this.scale ** 2);
      await this.paint(from, to);
    }
    return this.changedAt === changedAt;
  }

  async change() {
    const { painter } = this;
    this.changedAt = performance.now();
    if (this.drawing || !painter.program) return;
    this.drawing = true;
    let finished = false;
    while (painter.program && !finished) {
      document.body.dataset.state = "moving";
      this.resize(this.scale);
      await this.paint();
      finished = !this.moving && (await this.refine());
    }
    this.drawing = false;
    if (painter.program) document.body.dataset.state = "resting";
  }

  /** Another monitor changes the pixels and not the layout, and browsers do not always announce it. */
  followSize() {
    let density = devicePixelRatio;
    setInterval(() => {
      if (density !== devicePixelRatio) this.change();
      density = devicePixelRatio;
    }, 250);
    new ResizeObserver(() => this.change()).observe(this.painter.canvas);
  }

  /**
   * Starts drawing, and starts again whenever the browser gives back a context that it took away.
   * @param {(cause: Error) => void} giveUp
   */
  start(giveUp) {
    const { painter } = this;
    const begin = async () => {
      part("status").textContent = "Compiling the shader\u2026";
      await painter.prepare().then(() => this.change(), giveUp);
    };
    painter.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never restores it.
      event.preventDefault();
      painter.program = null;
      document.body.dataset.state = "still";
      const notice = notify("The browser took the GPU away. The picture resumes when it is back, or after a reload.");
      painter.canvas.addEventListener("webglcontextrestored", () => notice.remove(), { once: true });
    });
    painter.canvas.addEventListener("webglcontextrestored", begin);
    begin();
  }
}
