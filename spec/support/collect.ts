/** Collects garbage over several tasks, so that weak references clear and finalizers run. */
export async function collect() {
  for (let round = 0; round < 4; round++)
    await new Promise((resolve) => setTimeout(resolve)).then(() => globalThis.gc());
}
