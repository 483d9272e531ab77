# A workspace of its own keeps these large packages out of the default install.
confirmModulesPurge: false
autoInstallPeers: false
onlyBuiltDependencies:
  - better-sqlite3
  - bun
  - deno
ignoredBuiltDependencies:
  - "@firebase/util"
  - "@nestjs/core"
  - "@parcel/watcher"
  - esbuild
  - protobufjs
  - sharp
  - workerd
# Nest 11 is CommonJS and comes with Jest. It cannot share a package with Nest 12.
packages:
  - hosts/nest-jest
