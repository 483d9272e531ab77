import { PgBoss } from "pg-boss-12";
import { describeWith, shared } from "../../support/needs.js";
import { pgBossSuite } from "../../support/queue-suite.js";
import { startPostgres } from "../../support/servers.js";

class WithoutDeprecated extends PgBoss {
  getJobById() {
    throw new Error("pg-boss 12 deprecates getJobById.");
  }
}

describeWith("postgres")("toPgBoss on pg-boss 12", () => pgBossSuite(shared(startPostgres), WithoutDeprecated));
