/** The sizes past which input is refused. Unlike the numbers in `Policy`, no host can change them. */
export const limits = {
  requestBytes: 8 * 1024 * 1024,
  jsonDepth: 64,
  steps: 10_000,
  dependencyEdges: 100_000,
  nameBytes: 512,
  goalBytes: 256 * 1024,
  taskPlanBytes: 256 * 1024,
  metadataBytes: 64 * 1024,
  listEntries: 1_000,
  verifiers: 100,
  questionBytes: 64 * 1024,
  answerBytes: 64 * 1024,
  choices: 100,
  openQuestionsPerRun: 20,
  memoryKeys: 1_000,
  memoryValueBytes: 64 * 1024,
  runOutputBytes: 64 * 1024 * 1024,
  pageSize: 1_000,
  /** The longest timeout or deadline: a year. */
  seconds: 365 * 24 * 3600
} as const
