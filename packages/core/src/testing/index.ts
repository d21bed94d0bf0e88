export * as MemoryStorage from "./MemoryStorage.ts"
export * from "./storageConformance.ts"
