"""What a server checks before it serves."""

import pytest

from tests.cluster.hosts import Node, run
from tests.cluster.services import Redis, free_port
from tests.servers import environment


def refusal(env, *options):
    result = run(env, "serve", "--port=0", *options)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


def test_a_second_server_without_redis_refuses_to_start(host):
    assert "give every server the same REDIS_URL" in refusal(host.env | {"REDIS_URL": ""})


def test_servers_that_all_have_redis_may_share_sqlite(tmp_path):
    with Redis() as redis:
        env = environment(tmp_path / "data", **redis.variables())
        nodes = [Node(env, tmp_path / f"{n}.log").launch() for n in range(2)]
        try:
            assert len({node.ready().port for node in nodes}) == 2
        finally:
            for node in nodes:
                node.crash()


def test_a_replica_with_a_data_folder_of_its_own_refuses_to_start(cluster, tmp_path):
    assert "same data folder" in refusal(cluster.env | {"INTERJECT_DATA_DIR": str(tmp_path)})


def test_a_postgresql_database_from_a_later_version_is_refused(cluster):
    cluster.postgres.query(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('play', '9999_later', now())"
    )
    try:
        assert "later version" in refusal(cluster.env)
    finally:
        cluster.postgres.query("DELETE FROM django_migrations WHERE name = '9999_later'")


def test_replicas_that_start_together_migrate_once_and_print_no_link(cluster):
    assert set(
        cluster.postgres.query("SELECT count(*) FROM django_migrations GROUP BY app, name")
    ) == {1}
    [node, _] = cluster.nodes
    node.process.terminate()
    output = node.greeting + node.process.stdout.read()
    assert node.process.wait() == 0
    node.start()
    assert "owner_link" in output
    assert "/enter/" not in output + node.log.read_text()


def test_uvicorn_stops_cleanly(uvicorn):
    uvicorn.node.process.terminate()
    assert uvicorn.node.process.wait() == 0
    uvicorn.node.start()


def test_djangos_deployment_checks_find_nothing(cluster):
    result = run(cluster.env, "check", "--deploy", "--fail-level=WARNING")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("DATABASE_URL", "postgres://me:hunter2@127.0.0.1:{port}/db", "Cannot reach the DATABASE"),
        ("DATABASE_URL", "postgres://me:hunter2/x@127.0.0.1/db", "%2F"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/db", "must begin with postgres://"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{port}", "Cannot reach the REDIS_URL"),
        ("INTERJECT_ORDER_LIMIT", "lots", "INTERJECT_ORDER_LIMIT must be a whole number"),
        ("INTERJECT_PUBLIC_URL", "https://example.org/table", "with no path"),
    ],
)
def test_a_bad_setting_is_one_line_with_no_password(tmp_path, name, value, reason):
    line = refusal(environment(tmp_path, **{name: value.format(port=free_port())}))
    assert reason in line
    assert "hunter2" not in line
