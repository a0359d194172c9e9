name: Test and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Install actionlint, which .ci/run uses
        run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - name: Give Chromium's sandbox the namespaces that Ubuntu denies it
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  # The job above runs these on Linux.
  window-tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm ci
      - name: Download Electron
        shell: bash
        run: node node_modules/electron/install.js || { sleep 30; node node_modules/electron/install.js; }
      - run: npx playwright test --project=electron
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  installers:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    env:
      TURNSTONE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
      TURNSTONE_MAINTAINER: ${{ vars.TURNSTONE_MAINTAINER }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Check that the tag names this version
        shell: bash
        run: |
          version=$(node -p "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
      - name: Make the installers
        shell: bash
        # Making a dmg fails now and then with "Resource busy" (electron-builder#9418).
        run: npm run dist || { sleep 30; npm run dist; } || { sleep 60; npm run dist; }
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.AppImage
            dist/*.deb

  web:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm run build:web
      - name: Make the zip
        working-directory: dist/web
        run: zip -qr "../Turnstone-${GITHUB_REF_NAME#v}-web.zip" .
      - uses: actions/upload-artifact@v7
        with:
          name: installers-web
          if-no-files-found: error
          path: dist/*.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web

  # It waits for the installers too, whose job checks that the tag names this version.
  pages:
    needs: [web, installers]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: [web, installers]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Draft a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Turnstone-* turnstone_* > SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
