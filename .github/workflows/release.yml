name: Release

on:
  push:
    tags: ["v*"]

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, binary: playtrace }
          - { os: windows-latest, name: windows-x86_64, binary: playtrace.exe }
          - { os: macos-latest, name: macos-arm64, binary: playtrace }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component llvm-tools
      - run: RUSTUP_TOOLCHAIN=1.95 .ci/dist
      - run: target/*/dist/${{ matrix.binary }} course check
      - name: Pack
        run: |
          mkdir playtrace
          cp target/*/dist/${{ matrix.binary }} README.md LICENSE assets/fonts/OFL.txt playtrace
          if [ "$RUNNER_OS" = Windows ]; then
            7z a playtrace-${{ matrix.name }}.zip playtrace
          else
            tar -czf playtrace-${{ matrix.name }}.tar.gz playtrace
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: playtrace-${{ matrix.name }}.*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" playtrace-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
