# Builds each installer on its own system, installs it there, and runs what was installed.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  jars:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17, cache: maven }
      - run: mvn --batch-mode -Pjars -Dquick -DskipTests package
      - uses: actions/upload-artifact@v4
        with: { name: jars, path: target/jars/*.jar }

  installer:
    needs: jars
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, runner: ubuntu-latest }
          - { system: windows, runner: windows-latest }
          - { system: macos-apple, runner: macos-latest }
          - { system: macos-intel, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 25, cache: maven }
      - uses: actions/download-artifact@v4
        with: { name: jars, path: jars }

      - name: Get the tools for Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes fakeroot binutils xvfb libgtk-3-0 fonts-dejavu-core
          echo "SCREEN=xvfb-run --auto-servernum" >> "$GITHUB_ENV"
      - name: Get WiX
        if: runner.os == 'Windows'
        run: |
          dotnet tool install --global wix --version 5.0.2
          wix extension add --global WixToolset.Util.wixext/5.0.2
          wix extension add --global WixToolset.UI.wixext/5.0.2

      - name: Test the stores, and build
        run: mvn --batch-mode -Pinstaller -Dquick "-Dtest=tessera/store/*Test,EarlierReleasesTest" package

      - name: Install on Linux
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes ./target/dist/*.deb
          echo "TESSERA=tessera" >> "$GITHUB_ENV"
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $installer = (Get-Item target/dist/*.msi).FullName
          $done = Start-Process msiexec -ArgumentList '/i', $installer, '/quiet' -Wait -PassThru
          if ($done.ExitCode -ne 0) { exit $done.ExitCode }
          "TESSERA=$env:ProgramFiles\Tessera\tessera-cli.exe" >> $env:GITHUB_ENV
      - name: Install on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach target/dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          cp -R "$RUNNER_TEMP/image/Tessera.app" /Applications/
          echo "TESSERA=/Applications/Tessera.app/Contents/MacOS/tessera-cli" >> "$GITHUB_ENV"

      - name: Run the commands
        run: |
          "$TESSERA" library import samples/capture-fight.sgf
          "$TESSERA" analyse samples/keryo.sgf --move 4 --time 1 --json | grep winChance
          "$TESSERA" bench --depth 10 | grep vector
      - name: Open the window, from the package and from this system's jar
        env:
          JAVA_TOOL_OPTIONS: -Dtessera.rehearsal=true
        run: |
          ${SCREEN:-} "$TESSERA" samples/capture-fight.sgf
          ${SCREEN:-} java -jar jars/*-${{ matrix.system }}.jar samples/capture-fight.sgf

      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ matrix.system }}
          path: |
            target/dist/*.deb
            target/dist/*.msi
            target/dist/*.dmg
