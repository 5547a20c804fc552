FROM node:26.15.1-slim AS build
ENV CI=true CHECKPOINT_DISABLE=1 DO_NOT_TRACK=1
WORKDIR /source
COPY . .
# Installing also builds the bundle. Then only its runtime dependencies are kept: the optional ones
# are the embedded PostgreSQL of `ambit dev`.
RUN npx -y pnpm@12.31.0 install --frozen-lockfile \
  && rm -rf node_modules \
  && npx -y pnpm@12.31.0 install --frozen-lockfile --filter ambit --prod --no-optional --ignore-scripts

FROM node:26.15.1-slim
ENV NODE_ENV=production AMBIT_HOST=0.0.0.0
WORKDIR /app
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/bin bin
COPY --from=build /source/prisma prisma
COPY --from=build /source/dist dist
USER node
EXPOSE 8420
# Node itself, since npm and npx do not pass SIGTERM on.
ENTRYPOINT ["node", "/app/bin/ambit.js"]
CMD ["api"]
