packages:
  - packages/*
  - examples/*

allowBuilds:
  "@swc/core": false
  esbuild: true
  protobufjs: false

minimumReleaseAgeExclude:
  - zod@4.7.4
