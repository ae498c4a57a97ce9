FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm run build && npm pack --pack-destination /tmp
WORKDIR /app
# The built site needs neither Next's compiler nor its image library.
RUN tar -xzf /tmp/spellkeeper-*.tgz --strip-components 1 \
  && cp /source/package-lock.json . \
  && npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
  && rm -rf node_modules/@next/swc-* node_modules/@img

FROM node:22-slim
COPY --from=build /app /app
RUN mkdir /data && chown node:node /data
USER node
# Only the embedded database writes here.
ENV XDG_DATA_HOME=/data
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "--eval", "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "--concurrent-recompilation-delay=3", "/app/dist/spellkeeper.js"]
CMD ["start", "--host", "0.0.0.0"]
