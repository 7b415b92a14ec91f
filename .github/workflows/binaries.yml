name: Binaries

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux binary needs a glibc as new as its builder's, so the builder is Debian 12.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Install the system packages
        if: runner.os == 'Linux'
        run: sh packaging/system-packages.sh run kernel bundle checks
      - name: Install the project
        run: python -m pip install --editable ".[dev]"
      - name: Build
        run: |
          pyinstaller --noconfirm packaging/folder.spec
          pyinstaller --noconfirm --distpath dist/single-file packaging/single-file.spec
      - name: Smoke-test
        run: |
          display=()
          if [ "$RUNNER_OS" = Linux ]; then display=(xvfb-run --auto-servernum); fi
          for kind in folder single-file; do
            "${display[@]}" python packaging/checks/smoke.py "$kind"
          done
      # An artifact keeps neither file modes nor links, but an archive inside it does.
      - name: Archive
        run: |
          if [ "$RUNNER_OS" = macOS ]; then folder="Perfect Play.app"; else folder=perfectplay; fi
          tar -czf "perfectplay-$RUNNER_OS.tar.gz" -C dist "$folder"
          tar -czf "perfectplay-$RUNNER_OS-single-file.tar.gz" -C dist single-file
      - uses: actions/upload-artifact@v4
        with:
          name: perfectplay-${{ runner.os }}
          path: perfectplay-*.tar.gz
          if-no-files-found: error
