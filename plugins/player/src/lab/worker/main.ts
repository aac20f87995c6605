/** A lab's worker: it carries out the page's commands, and reports each frame. */

import { errorText, type Mujoco, serve } from "../../mujoco/worker";
import type { Command, Load, Report } from "../protocol";
import type { Listener } from "./expression";
import { Pacer } from "./pacer";
import { Simulation } from "./simulation";
import { runTrial } from "./trial";

function open(mj: Mujoco, load: Load, post: (report: Report) => void) {
  let run = 0;
  /** In a trial, what has given a value that is not finite. */
  let nonFinite: Set<string> | undefined;
  const listener: Listener = {
    doing: (source) => post({ is: "doing", source }),
    problem: (source, text) => post({ is: "problem", run, source, text }),
    nonFinite(source, value) {
      // At the start, a mean or a ratio has nothing to divide by.
      if (!nonFinite || nonFinite.has(source) || !simulation.time) return;
      nonFinite.add(source);
      listener.problem(source, `gave ${value}`);
    },
  };
  const simulation = new Simulation(mj, load, listener);
  const publish = () => {
    const snapshot = simulation.broken ? undefined : simulation.snapshot();
    const samples = simulation.takeSamples();
    if (snapshot) post({ is: "frame", run, snapshot, samples, pace: pacer.pace });
    if (simulation.ended) post({ is: "ended", run });
  };
  const pacer = new Pacer(simulation, publish);
  post({ is: "loaded", movable: simulation.movable });

  return (command: Command) => {
    switch (command.do) {
      case "reset":
        run = command.run;
        simulation.reset(command.values);
        pacer.restart();
        return publish();
      case "control":
        simulation.operate(command.index, command.value);
        return publish();
      case "step":
        if (!simulation.ended) simulation.advance(simulation.timestep, Infinity);
        return publish();
      case "pace":
        return pacer.setRate(command.rate);
      case "grip":
        return simulation.hold(command.grip);
      case "try":
        nonFinite = new Set();
        runTrial(simulation, command.trial, !!load.spec.controller, listener);
        return post({ is: "tried" });
      case "ping":
        return post({ is: "alive" });
    }
  };
}

serve<Command, Report>((mj, post) => {
  let handle: ((command: Command) => void) | undefined;
  return (command) => {
    if (command.do !== "load") return handle?.(command);
    try {
      handle = open(mj, command.load, post);
    } catch (error) {
      throw new Error(`MuJoCo ${mj.mj_versionString()} refuses the model: ${errorText(error)}`);
    }
  };
});
