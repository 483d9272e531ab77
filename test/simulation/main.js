// Usage: npm run simulate -- [--schedules 1000000] [--seed 1]
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { createReceiver } from "hooklatch/internal/adapters";
import { deskcomm } from "hooklatch/providers";
import { playAlarms } from "./alarm-schedule.js";
import * as product from "./inbox-product.js";
import { playReceivers } from "./receiver-schedule.js";
import { playMany } from "./schedules.js";
import { playSpools } from "./spool-schedule.js";
import { playWorkers } from "./worker-schedule.js";

if (isMainThread) {
  const options = { schedules: { type: "string", default: "1000000" }, seed: { type: "string", default: "1" } };
  const { values } = parseArgs({ options });
  const [total, seed] = [Number(values.schedules), Number(values.seed)];
  if (!(Number.isInteger(total) && total >= 1 && total <= 1e8 && Number.isInteger(seed) && seed >= 1)) {
    console.error("Give 1 to 100000000 schedules, and a whole seed from 1.");
    process.exit(2);
  }
  const share = Math.ceil(total / availableParallelism());
  const startedAt = Date.now();
  const threads = [];
  for (let done = 0; done < total; done += share) {
    const worker = new Worker(import.meta.filename, { workerData: [seed + done, Math.min(share, total - done)] });
    threads.push(new Promise((resolve, reject) => worker.on("error", reject).on("exit", resolve)));
  }
  await Promise.all(threads);
  console.log(
    `${total} schedules of receivers, a hundredth as many each of an inbox's workers and of its spools, and a thousandth as many of its alarms, from seed ${seed}, broke no rule, in ${Math.round((Date.now() - startedAt) / 1000)} s.`,
  );
} else {
  const [first, count] = workerData;
  await playMany((seed) => playReceivers({ createReceiver, deskcomm }, seed), first, count);
  await playMany((seed) => playWorkers(product, seed), first, Math.ceil(count / 100));
  await playMany((seed) => playAlarms(product, seed), first, Math.ceil(count / 1000));
  await playMany((seed) => playSpools(product, seed), first, Math.ceil(count / 100));
}
