// Sets window.firstFrame to the milliseconds from navigation until one task has drawn that many
// instances in a call, and that many corners in all. It watches WebGL itself,
// so that both viewers are timed by one rule and neither reports on itself.
(instances, corners = 0) => {
  const calls = WebGL2RenderingContext.prototype;
  let [seen, drawn] = [false, 0];
  for (const name of ["drawElementsInstanced", "drawArraysInstanced"]) {
    const draw = calls[name];
    calls[name] = function (...args) {
      draw.apply(this, args);
      if (!drawn) setTimeout(() => (drawn = 0));
      drawn += args[name === "drawElementsInstanced" ? 1 : 2];
      if (seen || args.at(-1) < instances || drawn < corners) return;
      seen = true;
      // Once the task that draws has ended, reading a pixel waits until the GPU is done too.
      queueMicrotask(() => {
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        window.firstFrame = performance.now();
      });
    };
  }
};
