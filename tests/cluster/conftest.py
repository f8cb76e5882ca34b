import os
from pathlib import Path

import pytest

from tests.cluster.hosts import Cluster, MigratedSingle

pytest.register_assert_rewrite("tests.cluster.evening")


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.slow)
        if "cluster" in item.fixturenames:
            item.add_marker(pytest.mark.postgres)


@pytest.fixture
def soak():
    """`make soak` asks for the long versions."""
    return bool(os.environ.get("SOAK"))


@pytest.fixture(scope="session")
def single():
    with MigratedSingle() as host:
        yield host


@pytest.fixture(scope="session")
def uvicorn():
    with MigratedSingle("uvicorn") as host:
        yield host


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as host:
        yield host


@pytest.fixture(params=["single", pytest.param("cluster", marks=pytest.mark.postgres)])
def host(request):
    return request.getfixturevalue(request.param)
