// Sets window.firstFrame to the milliseconds from navigation until the chain is drawn. It watches
// WebGL itself, so that both viewers are timed by one rule and neither reports on itself.
(links) => {
  const calls = WebGL2RenderingContext.prototype;
  let seen = false;
  for (const name of ["drawElementsInstanced", "drawArraysInstanced"]) {
    const draw = calls[name];
    calls[name] = function (...args) {
      draw.apply(this, args);
      if (seen || args.at(-1) < links) return;
      seen = true;
      // Once the task that draws has ended, reading a pixel waits until the GPU is done too.
      queueMicrotask(() => {
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        window.firstFrame = performance.now();
      });
    };
  }
};
