name: Book

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: web/package-lock.json
      - uses: actions/cache@v4
        id: pyodide
        with:
          path: ${{ runner.temp }}/pyodide
          key: pyodide-0.27.7
      - name: Download Pyodide for the live Python tests
        if: steps.pyodide.outputs.cache-hit != 'true'
        shell: bash
        run: >
          curl --fail --location --retry 3
          https://github.com/pyodide/pyodide/releases/download/0.27.7/pyodide-0.27.7.tar.bz2
          | tar -xj -C "$RUNNER_TEMP"
      - name: Build, test and lint
        run: bash .ci/run
        env:
          BAYESBOOK_TEST_PYODIDE: ${{ runner.temp }}/pyodide
      - if: matrix.python == '3.13' && github.event_name == 'push' && github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v3
        with:
          path: _build/html

  publish:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
