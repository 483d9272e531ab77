packages:
  - packages/*
  - examples
  - test

# Without this, a changed store aborts an install that has no terminal.
confirmModulesPurge: false

# These ship their binaries in packages, and work without their install scripts.
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild
  - msgpackr-extract
