// A tenant's pause. `take` sets a paused tenant's lanes aside when their turn comes, and holds the pause's row while it does. So a
// resume has three steps, each a commit: mark the row, after which `take` treats the tenant as any other, bring the lanes back, and
// delete the row. If that is cut off, the tenant is still listed as paused, and the next resume finishes it.
import { toStoredText } from "@hooklatch/core/internal/inbox";
import { toText } from "../rows.js";
import { given, raw, sql } from "../sql.js";
import type { Statements } from "../statements.js";
import { IN_TURNS } from "../tables.js";

export const pauseStatements = {
  async pauseTenant({ tables, storedName, tenantKey, write }, tenant) {
    const stored = sql`${toStoredText(tenant)}`;
    await write(sql`
      INSERT INTO ${tables.paused_tenants} (inbox, tenant_key, tenant) VALUES (${storedName}, ${tenantKey(stored)}, ${stored})
      ON CONFLICT (inbox, tenant_key) DO UPDATE SET is_resuming = 0 RETURNING 1`);
  },

  async beginResume({ tables, storedName, tenantKey, write }, tenant) {
    await write(sql`
      UPDATE ${tables.paused_tenants} SET is_resuming = 1
      WHERE inbox = ${storedName} AND tenant_key = ${tenantKey(sql`${toStoredText(tenant)}`)} RETURNING 1`);
  },

  /** Since this resume's second step, the tenant may have been paused again, and another resume begun and cut off. */
  async endResume({ tables, storedName, tenantKey, write }, tenant) {
    const ofTenant = sql`inbox = ${storedName} AND tenant_key = ${tenantKey(sql`${toStoredText(tenant)}`)}`;
    await write(sql`
      DELETE FROM ${tables.paused_tenants} WHERE ${ofTenant} AND is_resuming = 1
        AND NOT EXISTS (SELECT 1 FROM ${tables.lanes} WHERE ${ofTenant} AND ${IN_TURNS} AND status = 'paused')
      RETURNING 1`);
  },

  async readPausedTenants({ tables, storedName, tenantKey, read }, { among, limit = Number.MAX_SAFE_INTEGER } = {}) {
    const asked = [...new Set(among)].map((tenant) => ({ tenant: toStoredText(tenant) }));
    const rows = await read<{ tenant: string }>(
      among
        ? sql`SELECT tenant FROM ${given({ tenant: "text" }, asked)} CROSS JOIN ${tables.paused_tenants}
            WHERE inbox = ${storedName} AND tenant_key = ${tenantKey(raw("given_tenant"))}`
        : sql`SELECT tenant FROM ${tables.paused_tenants} WHERE inbox = ${storedName} ORDER BY tenant_key LIMIT ${limit}`,
    );
    return rows.map(({ tenant }) => toText(tenant));
  },
} satisfies Partial<Statements>;
