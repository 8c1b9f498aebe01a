FROM gcr.io/oss-fuzz-base/base-builder-rust
# The image's own nightly is older than the workspace's least Rust.
ENV RUSTUP_TOOLCHAIN=1.95.0
RUN rustup toolchain install --profile minimal "$RUSTUP_TOOLCHAIN" \
    && apt-get update && apt-get install --yes zip
COPY . $SRC/maze
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/maze
