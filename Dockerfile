FROM node:24-bookworm-slim AS build
WORKDIR /build
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY tsconfig.json ./
COPY scripts scripts
COPY prisma prisma
COPY src src
RUN npm run build && npm ci --omit=dev --omit=optional --omit=peer --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
# Debian keeps only the newest Chromium, so its version cannot be pinned.
# hadolint ignore=DL3008
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium-headless-shell chromium-sandbox tini \
  && rm -rf /var/lib/apt/lists/* \
  && ln -s /opt/knockfirst/dist/cli/main.js /usr/local/bin/knockfirst \
  && install -d -o node -g node /home/knockfirst /var/backups/knockfirst
COPY --from=build /build/package.json /opt/knockfirst/
COPY --from=build /build/node_modules /opt/knockfirst/node_modules
COPY --from=build /build/prisma/migrations /opt/knockfirst/prisma/migrations
COPY schema /opt/knockfirst/schema
COPY weights /opt/knockfirst/weights
COPY --from=build /build/dist /opt/knockfirst/dist

ENV NODE_ENV=production
# The image's "node" user, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
# The home: knockfirst.config.json, keys/ and data/.
VOLUME /home/knockfirst
WORKDIR /home/knockfirst
EXPOSE 8080
# `serve` and `worker` both answer this when given --port 8080.
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8080/health').then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
# tini passes signals on, and collects Chromium's ended processes.
ENTRYPOINT ["tini", "--", "knockfirst"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
