const { RUBRIC_LIVE_URL, RUBRIC_LIVE_MODEL, RUBRIC_LIVE_KEY } = process.env;

if (!RUBRIC_LIVE_URL || !RUBRIC_LIVE_MODEL) {
  throw new Error(
    "The live tests need a real model. Set RUBRIC_LIVE_URL and RUBRIC_LIVE_MODEL: see docs/measurements.md.",
  );
}

/** The judge's settings for the server under test, which may be a slow one on a CPU. */
export const server = {
  base_url: RUBRIC_LIVE_URL,
  model: RUBRIC_LIVE_MODEL,
  ...(RUBRIC_LIVE_KEY && { api_key_env: "RUBRIC_LIVE_KEY" }),
  timeout_seconds: 900,
  max_tokens: 512,
};
