# NOT RUN: this has been checked by actionlint only. See docs/building.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch: # builds everything, and publishes nothing

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: The tag must be the version
        if: github.event_name == 'push'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'from atari_port.version import VERSION; print(VERSION)')"
      - run: make dist PARTS=site
      - uses: actions/upload-artifact@v4
        with: { name: site, path: build/web }
      - uses: actions/upload-artifact@v4
        with: { name: release-site, path: dist }
      - uses: actions/upload-pages-artifact@v3
        with: { path: build/web }

  downloads:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-14 }
    runs-on: ${{ matrix.runner }}
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: "3.11" }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - uses: actions/download-artifact@v4
        with: { name: site, path: build/web }
      - if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xauth xdotool libgl1 libgl1-mesa-dri
      - name: Install the tools, and the site's packages for their licences
        run: |
          python -m pip install --editable '.[dev,web]'
          npm --prefix web ci --ignore-scripts --omit dev
      - run: python -m tools.dist "$SYSTEM"
      - run: python -m tools.check.download "$SYSTEM"
      - uses: actions/upload-artifact@v4
        with: { name: "release-${{ matrix.system }}", path: dist }

  wheels:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2022, macos-14]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: site, path: build/web }
      - run: pipx run 'cibuildwheel>=3,<4' --output-dir dist
      - uses: actions/upload-artifact@v4
        with: { name: "release-wheels-${{ matrix.runner }}", path: dist }

  release:
    if: github.event_name == 'push'
    needs: [downloads, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: release-*, merge-multiple: true, path: dist }
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
