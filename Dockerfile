FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked && cat words/*/NOTICE > NOTICE

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 cowbull \
    && install -d -o cowbull /data
COPY --from=build /source/target/dist/cowbull /usr/local/bin/cowbull
COPY --from=build /source/LICENSE /source/NOTICE /usr/share/doc/cowbull/
COPY --from=build /source/words /usr/share/doc/cowbull/words
USER cowbull
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cowbull"]
