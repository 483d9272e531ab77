import { readFileSync } from "node:fs";
import express5 from "express/package.json";
import express4 from "express4/package.json";
import Fastify from "fastify";
import { Hono } from "hono";
import { Hono as NewestHono } from "hono-newest";
import { Hono as OldestHono } from "hono-oldest";
import { expect, test } from "vitest";

test("the frameworks under test are the ends of the peer ranges", ({ task }) => {
  const oldest = task.file.projectName === "oldest";
  expect(Hono).toBe(oldest ? OldestHono : NewestHono);
  if (!oldest) return;
  const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
  expect(read("../../package.json").peerDependencies).toEqual({
    "@opentelemetry/api": "^1.9.0",
    express: `^${express4.version} || ^${express5.version}`,
    fastify: `^${Fastify().version}`,
    hono: `^${read("node_modules/hono-oldest/package.json").version} || ^5.0.0`,
  });
});
