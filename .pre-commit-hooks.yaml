- id: replay-check
  name: replay check
  description: Fails if a recording is stale or missing. It runs no script and needs no engine.
  entry: replay check
  language: python
  # Any file may be an input of a run, and deleting one counts too.
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
