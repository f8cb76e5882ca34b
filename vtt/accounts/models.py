"""GMs' accounts, and the single-use links that lead into one."""

from datetime import timedelta
from hashlib import sha256
from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import make_password
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from vtt.keys import new_key

NAME_TAKEN = "Somebody here already has that name."


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username__iexact=username)

    def owner(self) -> "User":
        """Whoever runs this server. Made on first use, with no password."""
        defaults = {"username": "owner", "password": make_password(None)}
        return self.get_or_create(is_owner=True, defaults=defaults)[0]


class User(AbstractBaseUser):
    username = models.CharField(
        "name",
        max_length=60,
        unique=True,
        error_messages={"unique": NAME_TAKEN},
    )
    is_owner = models.BooleanField(default=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"
            ),
            models.UniqueConstraint(
                Lower("username"),
                name="one_name_in_any_case",
                violation_error_message=NAME_TAKEN,
            ),
        ]

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Names stay as typed, where Django would rewrite some characters."""
        return username


class SingleUseLink(models.Model):
    """Only a digest of the key is stored, so a copy of the database opens nothing."""

    LIFETIME: ClassVar[timedelta]

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} until {self.expires_at:%Y-%m-%d %H:%M}"

    @classmethod
    def issue(cls, **fields: object) -> str:
        """Store a new link and return its key, which cannot be read again."""
        key, now = new_key(), timezone.now()
        cls._default_manager.filter(expires_at__lte=now).delete()
        cls._default_manager.create(digest=_digest(key), expires_at=now + cls.LIFETIME, **fields)
        return key

    @classmethod
    def unexpired(cls) -> models.QuerySet[Self]:
        return cls._default_manager.filter(expires_at__gt=timezone.now())

    @classmethod
    def find(cls, key: str) -> Self | None:
        return cls.unexpired().filter(digest=_digest(key)).first()

    def spend(self) -> bool:
        """Use the link up. Of two requests that race, only one gets True."""
        deleted, _ = self.unexpired().filter(pk=self.pk).delete()
        return deleted > 0


class SignInLink(SingleUseLink):
    LIFETIME = timedelta(hours=24)

    user = models.ForeignKey(User, models.CASCADE, related_name="sign_in_links")
    destination = models.CharField(max_length=200, blank=True)


class Invitation(SingleUseLink):
    LIFETIME = timedelta(days=7)

    note = models.CharField("who it is for", max_length=60, blank=True)


def _digest(key: str) -> str:
    return sha256(key.encode()).hexdigest()
