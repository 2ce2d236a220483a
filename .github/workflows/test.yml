name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      PARLOUR_REQUIRE_BROWSER: "1"
      PARLOUR_REQUIRE_ELECTRON: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # Electron Forge needs 22.13 or later.
          node-version: 24
          cache: npm
      - name: Prepare Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends fakeroot tiled xvfb
          # Ubuntu otherwise denies Electron the namespaces that its sandbox needs.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          echo "WITH_DISPLAY=xvfb-run -a" >> "$GITHUB_ENV"
      - run: npm ci
      - name: Download Electron's runtime
        run: npx --no install-electron
      - run: npm run lint
      - run: npm run typecheck
      - name: Test, on real Electron too
        run: ${{ env.WITH_DISPLAY }} npm test
      - run: npm run make
      - uses: actions/upload-artifact@v4
        with:
          name: parlour-${{ runner.os }}
          path: out/make/
          if-no-files-found: error

  oldest-node:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      PARLOUR_REQUIRE_BROWSER: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm ci && npm test
      - run: npm run try-install
