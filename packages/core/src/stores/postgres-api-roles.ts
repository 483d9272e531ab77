/**
 * A PL/pgSQL block that takes away the rights of `anon` and `authenticated` on these tables and sequences. Supabase serves
 * those roles to the internet, and by default gives them every new table in `public`. `names` are checked and quoted.
 * It passes over a name that does not exist, a table that this role does not own, and the role that is running it.
 */
export function revokeFromApiRoles(names: readonly string[]): string {
  return `DECLARE exposed record;
BEGIN
  FOR exposed IN
    SELECT DISTINCT object.oid::regclass AS object, api.rolname AS api_role
    FROM unnest(ARRAY[${names.map((name) => `'${name}'`).join(", ")}]) AS name
    JOIN pg_class AS object ON object.oid = to_regclass(name) CROSS JOIN aclexplode(object.relacl) AS granted
    JOIN pg_roles AS api ON api.oid = granted.grantee
    WHERE api.rolname IN ('anon', 'authenticated') AND api.rolname <> current_user AND pg_has_role(object.relowner, 'USAGE')
  LOOP
    EXECUTE format('REVOKE ALL ON %s FROM %I CASCADE', exposed.object, exposed.api_role);
  END LOOP;
END;`;
}
