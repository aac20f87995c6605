// The bare loop, in a worker of its own: it gives the milliseconds that `steps` steps took.
async ({ loader, wasm, xml, steps, ratio }) => {
  const program = () => {
    let mj;
    self.onmessage = async ({ data: { wasm, xml, steps, ratio } }) => {
      mj ??= await loadMujoco({ wasmBinary: wasm, locateFile: String });
      const model = mj.MjModel.from_xml_string(xml);
      const data = new mj.MjData(model);
      model.geom_solref[1] = model.geom_solref[3] = ratio;
      mj.mj_resetDataKeyframe(model, data, 0);
      const began = performance.now();
      for (let step = 0; step < steps; step++) mj.mj_step(model, data);
      self.postMessage([performance.now() - began, data.time]);
      data.delete();
      model.delete();
    };
  };
  const unpack = async (url) => {
    const { body } = await fetch(url);
    return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  };
  window.bare ??= new Worker(URL.createObjectURL(new Blob([await unpack(loader), `(${program})()`])));
  window.bare.postMessage({ wasm: await unpack(wasm), xml, steps, ratio });
  return new Promise((done) => {
    window.bare.onmessage = ({ data }) => done(data);
  });
};
