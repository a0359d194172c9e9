name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: bash .ci/run

  electron:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: |
          # Ubuntu denies Chromium's sandbox the namespaces that it needs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --server-args='-screen 0 2560x1440x24' npm run test:electron
      - if: runner.os != 'Linux'
        run: npm run test:electron
