FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY requirements.txt ./
RUN python -m venv /opt/turnkeeper \
    && /opt/turnkeeper/bin/pip install --no-cache-dir --require-hashes -r requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY engine engine
COPY locales locales
RUN /opt/turnkeeper/bin/pip wheel --no-cache-dir --no-deps --wheel-dir dist . \
    && /opt/turnkeeper/bin/pip install --no-cache-dir --no-deps --no-index dist/*.whl

FROM python:3.11-slim-bookworm
# The client is of the server's version in compose.yaml: an older one cannot dump it, nor a newer one restore to it.
# Debian keeps only the latest build of a package, so a pinned one would soon be gone.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --create-home turnkeeper
COPY --from=build /opt/turnkeeper /opt/turnkeeper
ENV PATH=/opt/turnkeeper/bin:$PATH \
    DATABASE_URL=sqlite:///data/turnkeeper.db \
    LISTEN_HOST=0.0.0.0 \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
# Used only with WEBHOOK_URL.
EXPOSE 8080
ENTRYPOINT ["turnkeeper"]
CMD ["run"]
