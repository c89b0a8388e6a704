# The first stage has a C compiler, for the engine; the image that runs has none.
FROM python:3.11-bookworm AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY scripts/build_hook.py scripts/
COPY src src
RUN python -m venv /opt/skerry \
    && /opt/skerry/bin/pip install --no-cache-dir . \
    && /opt/skerry/bin/skerry --version | grep compiled

FROM python:3.11-slim-bookworm
COPY --from=build /opt/skerry /opt/skerry
# With this, every command finds the games in /data/skerry.
ENV PATH=/opt/skerry/bin:$PATH XDG_DATA_HOME=/data
RUN useradd --system skerry && install --directory --owner skerry /data
USER skerry
VOLUME /data
EXPOSE 7537
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:7537/healthz')"]
CMD ["skerry", "serve", "--host", "0.0.0.0", "--no-browser"]
