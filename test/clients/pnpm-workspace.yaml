# A workspace of its own keeps the database clients and the OpenTelemetry SDK out of the default install.
confirmModulesPurge: false
autoInstallPeers: false
# Prisma's scripts download an engine for migrations, which generating a client does not use.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - prisma
onlyBuiltDependencies:
  - better-sqlite3
