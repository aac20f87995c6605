// Run by the site's build. For each snippet: null if one of its bodies is valid, else the line
// (from 0) and the message of the mistake that lies furthest in.
dukpy.snippets.map((bodies) => {
  let worst = [-1, ""];
  for (const body of bodies) {
    try {
      new Function("model", "data", "mj", "ctx", "value", body);
      return null;
    } catch (error) {
      const heading = 3;
      const line = Math.max(Number(/:(\d+)/.exec(error.stack)?.[1] ?? 0) - heading, 0);
      if (line > worst[0]) worst = [line, error.message];
    }
  }
  return worst;
});
