import loadMujoco from "@mujoco/mujoco";
import globals from "globals";

function membersOf(object) {
  const names = [];
  for (const name in object) names.push(name);
  return names.sort();
}

/** The names that a lab's code can use, as the engine that readers run has them. */
export default async () => {
  const mj = await loadMujoco();
  const names = {
    globals: Object.keys({ ...globals.builtin, ...globals.worker }),
    members: {
      mj: membersOf(mj),
      model: membersOf(mj.MjModel.prototype),
      data: membersOf(mj.MjData.prototype),
    },
  };
  return { define: { KNOWN_NAMES: JSON.stringify(names) } };
};
