"""The baseline for laps a second: a FastAPI route that inserts one row, as durably as the server does."""

import sys

import uvicorn
from fastapi import FastAPI

from server.store.database import Database


def main(port: str, database: str) -> None:
    app, db = FastAPI(), Database(database)
    with db.write() as tx:
        tx.run("CREATE TABLE bare (value INTEGER)")

    @app.post("/api/runs", status_code=201)
    def insert() -> dict[str, int]:
        with db.write() as tx:
            return {"rows": tx.run("INSERT INTO bare VALUES (:value)", value=1)}

    app.add_api_route("/healthz", lambda: {})
    uvicorn.run(app, port=int(port), access_log=False, timeout_keep_alive=600)


if __name__ == "__main__":
    main(*sys.argv[1:])
