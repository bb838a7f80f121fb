# Publishes the site. In the repository's settings, set Pages to build from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12 # The runtime is built from its source packages.
    timeout-minutes: 45
    steps:
      - run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends build-essential ca-certificates git tcl \
            python3-dev python3-venv chromium-headless-shell fonts-dejavu-core
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: |
            build/site-cache/*
            !build/site-cache/tools
          key: site-${{ hashFiles('tools/site/runtime.*', 'tools/site/requirements.txt') }}
      - run: make test-site
        env:
          GARDEN_GOLF_NEEDS_BROWSER: "1"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
