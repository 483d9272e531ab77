# A workspace of its own keeps the database clients and the OpenTelemetry SDK out of the default install.
# Drizzle 1.0 has a folder of its own, because each drizzle-kit needs the drizzle-orm of its own version.
packages:
  - drizzle-1
confirmModulesPurge: false
autoInstallPeers: false
# Prisma's scripts download an engine for migrations, which generating a client does not use. esbuild needs no script.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - esbuild
  - prisma
onlyBuiltDependencies:
  - better-sqlite3
