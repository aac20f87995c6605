// Counts what a page draws and holds, from outside the player.
(() => {
  const probe = { draws: 0, paints: 0, frames: 0, live: 0, contexts: [], ready: 0 };
  window.probe = probe;
  const count = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(result, ...args);
      return result;
    };
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawElements", "drawArrays"]) {
    count(gl, name, () => probe.draws++);
    count(gl, `${name}Instanced`, () => probe.draws++);
  }
  for (const kind of ["Buffer", "Texture", "Framebuffer", "Renderbuffer", "Program"]) {
    count(gl, `create${kind}`, () => probe.live++);
    count(gl, `delete${kind}`, (_, object) => object && probe.live--);
  }
  count(CanvasRenderingContext2D.prototype, "clearRect", () => probe.paints++);
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    count(prototype, "getContext", (context, kind) => {
      if (kind === "webgl2" && !probe.contexts.includes(context)) probe.contexts.push(context);
    });
  }
  // The tests' own waiting goes round this counter.
  probe.nextFrame = requestAnimationFrame.bind(window);
  count(window, "requestAnimationFrame", () => probe.frames++);
  addEventListener("ready", () => probe.ready++, true);
})();
