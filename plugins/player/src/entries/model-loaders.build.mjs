const NOTICE =
  "/*! mkdocs-replay (Apache-2.0). Holds three.js (Copyright 2010-2026 three.js authors), " +
  "xacro-parser (Copyright Garrett Johnson) and expr-eval-fork (Copyright 2015 Matthew Crumley) " +
  "under the MIT License, and yaml (Copyright Eemeli Aro) under the ISC License. */";

// The loaders need parts of three.js that player.js leaves out, so this has a copy of its own.
export default () => ({
  banner: { js: NOTICE },
  legalComments: "none",
  plugins: [],
  define: { "import.meta.url": '""' },
});
