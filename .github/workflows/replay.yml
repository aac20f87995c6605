# Checks the recordings, builds the site with no engine and no GPU, and publishes it.
# Once, in the repository's settings: under Pages, choose "GitHub Actions" as the source.
name: Site

on:
  push:
    branches: ["main", "master"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  CONFIG: "mkdocs.yml"
  REPLAYS: "replays"

jobs:
  # Optional: set the repository's variable GPU_RUNNER to the label of a runner with a GPU.
  # Never for a pull request, whose scripts would run on that machine.
  record:
    if: vars.GPU_RUNNER != '' && github.event_name != 'pull_request'
    runs-on: ${{ vars.GPU_RUNNER }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install
        run: pip install -r .github/requirements-site.txt -r .github/requirements-engines.txt
      - name: Install an offscreen renderer, for scripts whose pictures are shown
        if: runner.os == 'Linux'
        run: |
          if [[ "$(PATH="$PATH:/sbin" ldconfig -p)" != *libOSMesa* ]]; then
            as_root=(sudo -n)
            if [ "$(id -u)" = 0 ]; then as_root=(); fi
            { "${as_root[@]}" apt-get update && "${as_root[@]}" apt-get install -y libosmesa6; } ||
              echo "::warning::OSMesa could not be installed. Scripts that render need it, or EGL."
          fi
      - name: Cache Warp's kernels
        uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/warp
          # A cache is never written twice, so each commit saves its own and starts from the last.
          key: warp-${{ hashFiles('.github/requirements-engines.txt') }}-${{ github.sha }}
          restore-keys: warp-${{ hashFiles('.github/requirements-engines.txt') }}-
      - name: Record what is stale
        env:
          WARP_CACHE_PATH: ${{ runner.temp }}/warp
        run: replay record -f "$CONFIG"
      - uses: actions/upload-artifact@v6
        with:
          name: replays
          path: ${{ env.REPLAYS }}
          include-hidden-files: true

  # Without this, every later pull request would find those recordings stale. It is a job of its
  # own so that no script runs with a token that can write.
  commit:
    needs: record
    if: github.ref_type == 'branch'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: replays
          path: ${{ runner.temp }}/replays
      - name: Commit the recordings
        run: |
          git rm -rq --ignore-unmatch -- "$REPLAYS"
          mkdir -p "$REPLAYS"
          cp -R "$RUNNER_TEMP/replays/." "$REPLAYS"
          git add -- "$REPLAYS"
          git diff --cached --quiet && exit 0
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git commit -qm 'Record what was stale'
          git push origin "HEAD:$GITHUB_REF" && exit 0
          # The branch is protected, or has moved on.
          git push --force origin "HEAD:refs/heads/replays/$GITHUB_REF_NAME"
          echo "::warning::$GITHUB_REF_NAME refused the recordings. Merge replays/$GITHUB_REF_NAME into it."

  build:
    needs: record
    if: ${{ !cancelled() && needs.record.result != 'failure' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      REPLAY_RECORD: never
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install
        run: pip install -r .github/requirements-site.txt
      - if: needs.record.result == 'success'
        uses: actions/download-artifact@v7
        with:
          name: replays
          path: ${{ env.REPLAYS }}
      - name: Say what the physics did
        continue-on-error: true # A comparison that cannot be made does not hold the site back.
        env:
          BASE: ${{ github.event_name == 'pull_request' && 'HEAD^1' || github.event.before }}
        # A first or a forced push has no base. Status 1 only means that something has changed.
        run: |
          git rev-parse --quiet --verify "$BASE^{commit}" || BASE=HEAD
          replay diff "$BASE" -f "$CONFIG" --out "$RUNNER_TEMP/physics-diff.html" \
            >> "$GITHUB_STEP_SUMMARY" || test $? -eq 1
      - uses: actions/upload-artifact@v6
        with:
          name: physics-diff
          path: ${{ runner.temp }}/physics-diff.html
      - name: Check the recordings
        run: replay check -f "$CONFIG"
      - name: Build
        run: mkdocs build --strict -f "$CONFIG" --site-dir "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    if: >-
      !cancelled() && needs.build.result == 'success'
      && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
