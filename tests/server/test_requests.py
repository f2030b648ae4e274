"""Requests that are wrong in themselves, whichever route they go to."""

import json
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from harness.services import wait_for
from server.errors import RequestError
from server.services.players.recovery import read_code
from server.text.ids import read_id
from server.text.user_text import MAX_LENGTHS, read_line
from tests.server.laps import lap
from tests.server.visitors import expect, refusal

JSON = {"Content-Type": "application/json"}
ROUTES = ["/api/runs", "/api/players", "/api/courses"]
QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
any_text = st.text(st.characters(codec=None, exclude_categories=()), max_size=40)


@pytest.mark.parametrize("path", ROUTES)
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_a_megabyte_is_refused(any_site, path, chunked):
    body = b" " * 1_000_001
    reply = any_site.player().send("POST", path, content=iter([body]) if chunked else body, headers=JSON)
    assert refusal(reply) == (413, "body_too_large")


def test_a_body_of_a_megabyte_is_read(any_site):
    expect(any_site.player().send("POST", "/api/runs", content=json.dumps(lap()).ljust(1_000_000)), 201)


@pytest.mark.parametrize("path", ROUTES)
def test_deep_json_is_refused_by_name(any_site, path):
    reply = any_site.player().send("POST", path, content="[" * 400_000 + "]" * 400_000, headers=JSON)
    assert refusal(reply) == ((400, "body_too_deep") if path == "/api/runs" else (413, "too_many_items"))


@pytest.mark.parametrize("path", ROUTES)
@pytest.mark.parametrize(
    "body", [b"{", b"\xff\xfe\xfd", b'{"rules": ' + b"9" * 5000 + b"}"], ids=["cut", "bytes", "huge"]
)
def test_what_is_not_json_is_refused(any_site, path, body):
    assert refusal(any_site.player().send("POST", path, content=body, headers=JSON))[1].endswith("_not_json")


@pytest.mark.parametrize(
    ("url", "detail"),
    [
        ("/api/leaderboard", "“course” is missing."),
        ("/api/leaderboard?course=5&limit=101", "“limit” must be at most 100."),
        ("/api/leaderboard?course=5&offset=-1", "“offset” must be at least 0."),
        (f"/api/leaderboard?course=5&offset={10**30}", "“offset” must be at most 1000000000."),
        ("/api/leaderboard?course=5&rules=x", "“rules” is not a value of the right kind."),
        ("/api/courses?sort=best", "“sort” must be one of new, popular, length."),
        ("/api/courses?q=a%00", "The character U+0000 at position 2 cannot be used."),
    ],
)
def test_a_bad_query_is_refused_in_words(any_site, url, detail):
    assert expect(any_site.get(url), 422)["detail"] == detail


def test_a_wrong_address_or_method_has_the_same_shape_of_error(any_site):
    assert refusal(any_site.get("/api/nothing")) == (404, "not_found")
    assert refusal(any_site.put("/api/runs")) == (405, "method_not_allowed")


def test_every_operation_keeps_to_its_schema_under_generated_requests(site):
    schema = schemathesis.openapi.from_dict(site.read("/openapi.json"))
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) >= 19
    for operation in operations:
        _fuzz(site, operation)
    # Leave no course being solved, or it would be stored in the middle of another test.
    site.sql("DELETE FROM solver_queue WHERE claimed_until = 0")
    wait_for(lambda: not site.sql("SELECT 1 FROM solver_queue"))


def _fuzz(site, operation):
    player = site.player()
    modes = schemathesis.GenerationMode

    @settings(QUICK, max_examples=12, phases=[Phase.generate])
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    def call(case):
        checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
        case.call_and_validate(base_url=site.url, headers=player.headers, checks=checks)

    call()


@QUICK
@given(any_text)
def test_any_text_is_refused_or_becomes_one_storable_line(text):
    try:
        line = read_line(text, "name")
    except RequestError as error:
        str(error).encode()
        return
    assert len(line) <= MAX_LENGTHS["name"]
    assert line.encode().splitlines() == ([line.encode()] if line else [])
    assert not re.search("[\0\u2028\u202a-\u202e\u2066-\u2069]", line)
    assert read_line(line, "name") == line


@QUICK
@given(any_text, st.text("0123456789ABCDEFGHJKMNPQRSTVWXYZ", min_size=20, max_size=20), st.integers(0, 20))
def test_any_text_is_safe_as_an_id_and_any_code_survives_retyping(text, code, gap):
    assert re.fullmatch("([A-Za-z0-9]{12})?", read_id(text))
    assert read_code(f" {code[:gap].lower()} - {code[gap:]}\n") == code


def test_a_parameter_with_no_value_means_its_default(any_site):
    any_site.player().run(lap())
    assert expect(any_site.get("/api/leaderboard?course=5555&mode=&rules=&limit=&offset="))["total"] == 1
    assert expect(any_site.get("/api/courses?q=&sort=&limit=&offset="))["total"] == 0
