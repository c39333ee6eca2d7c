# From the top of the source tree: docker build -f docker/Dockerfile -t wits .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
SHELL ["/bin/bash", "-euo", "pipefail", "-c"]
WORKDIR /src
# The packages come first, so that a change to the code does not fetch them again.
COPY scripts/common.sh scripts/
RUN source scripts/common.sh && install_missing "${build_packages[@]}"
COPY . .
RUN source scripts/common.sh && configure OFF && build wits && strip build/wits

FROM ${BASE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates curl libfmt9 libjemalloc2 libpq5 libsimdjson14 libspdlog1.10 libsqlite3-0 libssl3 \
        libyaml-cpp0.7 zlib1g \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin wits \
    && install -d -o wits -g wits /data
COPY --from=build /src/build/wits /usr/local/bin/wits

# With this address, wits starts only if it is given WITS_TOKEN or WITS_NO_TOKEN.
ENV WITS_BIND=0.0.0.0 WITS_PORT=8080 WITS_DATA=/data
USER 10001:10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s \
    CMD curl -fsS --noproxy '*' "http://127.0.0.1:${WITS_PORT}/healthz" || exit 1
ENTRYPOINT ["wits"]
CMD ["serve"]
