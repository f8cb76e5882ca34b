import gc

import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.db.models.signals import post_migrate
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.rules", "tests.vtt", "tests.browser")

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")

# Tests make objects by the million, and few of them are in cycles.
gc.set_threshold(50_000, 10, 10)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """With the short tests last, no process is left working alone at the end."""
    items.sort(key=lambda item: [not item.get_closest_marker(each) for each in ("slow", "sweep")])


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    """Interject uses no permissions or content types, which each flush would make again."""
    post_migrate.disconnect(create_contenttypes)
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.owner()
