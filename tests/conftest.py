import pytest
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


@pytest.fixture
def owner(django_user_model):
    return django_user_model.objects.owner()
