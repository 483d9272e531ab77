/** Stands for your own work. */
export async function save(_event: unknown): Promise<void> {
  console.log("Received an event.");
}
