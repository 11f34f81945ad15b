FROM python:3.11-slim AS build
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

FROM python:3.11-slim
RUN useradd --uid 10001 --home-dir /data --create-home turnkeeper
COPY --from=build /opt/turnkeeper /opt/turnkeeper
ENV PATH=/opt/turnkeeper/bin:$PATH \
    DATABASE_URL=sqlite:///data/turnkeeper.db \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
# Used only with WEBHOOK_URL.
EXPOSE 8080
ENTRYPOINT ["turnkeeper"]
CMD ["run"]
