"""`lockline serve`: its flags. `server.launch` does the work."""

from typing import Annotated

from typer import Context, Option

from server.cli.options import DatabaseOption, read_settings


def serve(
    context: Context,
    host: Annotated[str | None, Option(help="The address to listen on.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, Option(help="The port; 0 takes a free one.", show_default="8000")] = None,
    database: DatabaseOption = None,
    backup_folder: Annotated[
        str | None,
        Option(
            help="Where the database is backed up before an upgrade.",
            show_default="beside a SQLite file, else your data folder",
        ),
    ] = None,
    no_backup: Annotated[bool, Option("--no-backup", help="Upgrade without backing up.")] = False,
    redis: Annotated[
        str | None, Option(help="redis://HOST:PORT, shared by all workers and instances.")
    ] = None,
    workers: Annotated[
        int | None, Option(help="Web processes; several need --redis.", show_default="1")
    ] = None,
    public_url: Annotated[
        str | None, Option(help="How links begin, with any sub-path, as https://lockline.example.")
    ] = None,
    allowed_origins: Annotated[
        str | None, Option(help="Other sites that may call or frame this server, with commas.")
    ] = None,
    trusted_proxies: Annotated[
        str | None, Option(help="Addresses or networks whose X-Forwarded headers are believed, with commas.")
    ] = None,
    no_open: Annotated[bool, Option("--no-open", help="Do not open a browser.")] = False,
    no_rate_limit: Annotated[
        bool, Option("--no-rate-limit", help="Let anyone call as often as they like.")
    ] = False,
    players_per_address: Annotated[
        int | None,
        Option(help="How many may share one address; its limits scale with this.", show_default="300"),
    ] = None,
    keep_days: Annotated[
        int | None, Option(help="How long a lap stays that was never a best or linked to.", show_default="30")
    ] = None,
    solve_seconds: Annotated[
        float | None,
        Option(
            help="The solver's work on one course's medals, in seconds of a typical core.", show_default="20"
        ),
    ] = None,
    metrics_port: Annotated[int | None, Option(help="Serve Prometheus metrics on this port.")] = None,
    metrics_host: Annotated[
        str | None, Option(help="The metrics' address.", show_default="127.0.0.1")
    ] = None,
    log_level: Annotated[
        str | None,
        Option(help="debug, info, warning or error.", show_default="warning in a terminal, else info"),
    ] = None,
) -> None:
    """Serve the game. Each flag is also a variable: --public-url is LOCKLINE_PUBLIC_URL."""
    from server.launch import launch

    launch(read_settings(context.params))
