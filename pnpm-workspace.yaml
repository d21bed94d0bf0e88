packages:
  - packages/*
  - examples/*

allowBuilds:
  esbuild: true
