// The two sides of many_bodies.py: the stage, and a plain three.js scene with a mesh for each body.

import * as THREE from "three";
import { parseReplay, readReplay, sampler } from "../plugins/player/src/format";
import { Stage } from "../plugins/player/src/stage";

// Only script is timed, so on both sides a draw call is counted and not carried out.
let calls = 0;
for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
  WebGL2RenderingContext.prototype[name] = () => calls++;
}
WebGL2RenderingContext.prototype.clear = WebGL2RenderingContext.prototype.generateMipmap = () => {};
CanvasRenderingContext2D.prototype.drawImage = () => {};

function ours(variant) {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = "width: 800px; height: 450px";
  const stage = Stage.create(canvas);
  const sample = sampler(variant);
  stage.setActors([variant]);
  return (frame) => {
    // Between two frames, as in playback, so that every pose is interpolated.
    stage.setFrames([sample((variant.times[frame] + variant.times[frame + 1]) / 2)]);
    stage.draw();
  };
}

function plain({ geometry, poses }) {
  const renderer = new THREE.WebGLRenderer();
  const [scene, camera] = [new THREE.Scene(), new THREE.PerspectiveCamera()];
  const forms = { box: new THREE.BoxGeometry(), sphere: new THREE.SphereGeometry(0.5) };
  const material = new THREE.MeshLambertMaterial();
  const meshes = geometry.shapes
    .filter((shape) => shape.body >= 0)
    .map((shape) => new THREE.Mesh(forms[shape.kind], material));
  scene.add(...meshes, new THREE.HemisphereLight());
  camera.position.z = 200;
  const pose = (frame) => {
    for (let i = 0, at = 7 * frame * meshes.length; i < meshes.length; i++, at += 7) {
      meshes[i].position.fromArray(poses, at);
      meshes[i].quaternion.fromArray(poses, at + 3);
    }
  };
  const whole = (frame) => {
    pose(frame);
    renderer.render(scene, camera);
  };
  return { pose, whole };
}

/** For each side, its draw calls a frame and its milliseconds a frame in each round. */
window.measure = async (text, rounds) => {
  const [variant] = (await readReplay(parseReplay(text))).variants;
  const sides = { ours: ours(variant), ...plain(variant) };
  const results = { ours: { ms: [] }, pose: { ms: [] }, whole: { ms: [] } };
  const frames = variant.frames - 1;
  for (let round = 0; round < rounds; round++) {
    for (const [name, step] of Object.entries(sides)) {
      if (name === "whole" && round % 8) continue; // It is slow, and far from the others.
      await new Promise((done) => setTimeout(done, 50)); // Lets the last side's commands drain.
      calls = 0;
      const start = performance.now();
      for (let frame = 0; frame < frames; frame++) step(frame);
      results[name].ms.push((performance.now() - start) / frames);
      results[name].calls = calls / frames;
    }
  }
  return results;
};
