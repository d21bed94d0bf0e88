packages:
  - packages/*
  - examples/*

allowBuilds:
  "@swc/core": false
  esbuild: true
  protobufjs: false
