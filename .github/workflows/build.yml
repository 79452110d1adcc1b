# Checked with actionlint. It has not run yet.
name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # For the sandbox and its control groups, and for the bare roots.
      options: --privileged --cgroupns=host
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: .ci/run packages debian13
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/package/mazestack[-_]*
          if-no-files-found: error

  windows-tests:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
      - name: Install the libraries
        run: |
          source scripts/support/common.sh
          eval "$(install_command msys2 "${test_packages[@]}") --noconfirm"
      - run: scripts/test

  windows-package:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            build/windows-libraries/prefix
            build/windows-libraries/*.done
            build/windows-libraries/*/debian
          key: windows-${{ hashFiles('scripts/support/windows.sh', 'packaging/windows/*') }}
      - run: .ci/run windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/package/*.zip
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - name: Install the libraries
        run: |
          source scripts/support/common.sh
          eval "$(install_command brew "${test_packages[@]}")"
      - run: scripts/test
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/package/*.dmg
          if-no-files-found: error
