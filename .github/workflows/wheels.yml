name: Wheels

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  GARDEN_GOLF_FINGERPRINT: ${{ github.workspace }}/dist/fingerprint.json
  PYTHONUTF8: "1"
  PYTEST_ADDOPTS: -q -ra -n auto

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: make wheels
      - name: Record the hints that every platform must give
        run: |
          python -m pip install dist/*manylinux*x86_64.whl
          python tests/fingerprint.py >"$GARDEN_GOLF_FINGERPRINT"
      - uses: actions/upload-artifact@v7
        with:
          name: wheels
          path: dist

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
        system:
          - { runner: ubuntu-24.04, package: "*manylinux*x86_64.whl" }
          - { runner: ubuntu-24.04-arm, package: "*manylinux*aarch64.whl" }
          - { runner: windows-2025, package: "*win_amd64.whl" }
          - { runner: macos-15, package: "*macosx*arm64.whl" }
          - { runner: macos-15-intel, package: "*macosx*x86_64.whl" }
        include:
          - { python: "3.12", system: { runner: windows-2025, package: "*.tar.gz" } }
          - { python: "3.13", system: { runner: macos-15, package: "*.tar.gz" } }
          - { python: "3.14t", system: { runner: ubuntu-24.04, package: "*.tar.gz" } }
    runs-on: ${{ matrix.system.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v8
        with:
          name: wheels
          path: dist
      - run: python -m pip install "$(find dist -name "$PACKAGE")[dask,dev,gym,web]"
        env:
          PACKAGE: ${{ matrix.system.package }}
      - run: python -m pytest
        env:
          # Of these runners, only this one comes with a Chromium that the tests can drive.
          GARDEN_GOLF_NEEDS_BROWSER: ${{ matrix.system.runner == 'ubuntu-24.04' && '1' || '' }}

  test-musl:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with:
          name: wheels
          path: dist
      # GitHub's own actions cannot run in Alpine on Arm, so only this step is in the container.
      - run: |
          docker run --rm --volume "$PWD:$PWD" --workdir "$PWD" \
            --env GARDEN_GOLF_FINGERPRINT --env PYTEST_ADDOPTS python:3.13-alpine sh -ec '
              python -m pip install "$(echo dist/*musllinux*"$(uname -m)".whl)[dask,dev,gym,web]"
              python -m pytest'
