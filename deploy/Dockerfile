# UNTESTED: this has never been built by Docker. See docs/operator/deploying.md.
#
# It installs the product's tarball, which must be in this folder:
#   npm pack --pack-destination deploy && docker build -t cybershield deploy

FROM node:22-bookworm-slim AS install
COPY cybershield-*.tgz /tarballs/
WORKDIR /opt/cybershield
RUN npm init -y && npm install --no-audit --no-fund "$(ls -v /tarballs/*.tgz | tail -n 1)"

FROM node:22-bookworm-slim
COPY --from=install /opt/cybershield /opt/cybershield
RUN install -d -o node -g node -m 700 /data
ENV NODE_ENV=production DATA_DIR=/data PORT=3000 PATH=/opt/cybershield/node_modules/.bin:$PATH
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
# An upgrade backs up and migrates before it listens.
HEALTHCHECK --start-period=5m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["cybershield"]
CMD ["start"]
