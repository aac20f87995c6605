const NOTICE =
  "/*! mkdocs-replay (Apache-2.0). Holds Mediabunny, Copyright (c) Vanilagy and contributors, " +
  "under the Mozilla Public License 2.0. Its source is at github.com/Vanilagy/mediabunny. */";

export default () => ({ banner: { js: NOTICE }, legalComments: "none" });
