const NOTICE =
  "/*! mkdocs-replay (Apache-2.0). Holds fflate, Copyright (c) 2026 Arjun Barrett, " +
  "under the MIT License. */";

export default ({ options }) => ({
  banner: { js: NOTICE },
  loader: { ...options.loader, ".xml": "text" },
});
