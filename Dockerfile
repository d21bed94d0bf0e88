# The server. The image has git and Node but no agent: build on it to add one, and the tools that your checks need.
FROM node:26-bookworm AS build
WORKDIR /reeve
COPY . .
RUN npm run build

FROM node:26-bookworm-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git openssh-client tini \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node /data
COPY --from=build /reeve/packages/cli/package.json /opt/reeve/
COPY --from=build /reeve/packages/cli/dist /opt/reeve/dist
RUN ln --symbolic /opt/reeve/dist/bin.js /usr/local/bin/reeve
USER node
VOLUME /data
EXPOSE 7700
ENTRYPOINT ["tini", "--", "reeve", "serve", "--host", "0.0.0.0", "--data-dir", "/data"]
