// Verifies each delivery, stores it and answers. It runs no handler. Needs DATABASE_URL and DESKCOMM_SECRET.
import { createServer } from "node:http";
import express from "express";
import { webhook } from "hooklatch/express";
import { listen } from "../listen.js";
import { crm } from "./inbox.js";

const receive = webhook({ inbox: crm, secret: process.env.DESKCOMM_SECRET });
await listen("The receiver", createServer(express().post("/hooks/crm", receive)), () => crm.close());
