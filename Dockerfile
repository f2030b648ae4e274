# The first stage builds the wheel, which carries Pyodide and the page. The last has no Node and no build tools.

FROM node:22-bookworm-slim AS node

# Python 3.14 is what Pyodide runs, so bytecode that pyodide-build makes here is bytecode that it can load.
FROM python:3.14-slim-bookworm AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
RUN pip install --no-cache-dir "uv>=0.14,<1" "pyodide-build==0.39.2"
WORKDIR /source
COPY . .
RUN LOCKLINE_PYODIDE_BUILD=pyodide uv build --wheel --out-dir /wheel
RUN uv venv /opt/lockline && uv pip install --python /opt/lockline --compile-bytecode /wheel/*.whl

FROM python:3.14-slim-bookworm
RUN useradd --uid 10001 --create-home lockline && install --directory --owner lockline /data
COPY --from=build /opt/lockline /opt/lockline
ENV PATH=/opt/lockline/bin:$PATH \
    LOCKLINE_HOST=0.0.0.0 \
    LOCKLINE_PORT=8000 \
    LOCKLINE_BACKUP_FOLDER=/data \
    LOCKLINE_DATABASE=/data/lockline.db
USER lockline
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"LOCKLINE_PORT\"]}/healthz')"]
ENTRYPOINT ["lockline"]
CMD ["serve", "--no-open"]
