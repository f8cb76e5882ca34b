"""A night's recap, as a page and as a file: the spectators', or a seat's own. And "Previously"."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from vtt.audience import nights
from vtt.audience.models import Night
from vtt.audience.recap import Recap, witnessed
from vtt.audience.story import Story
from vtt.audience.views.guards import Access, reads_history
from vtt.play import throttle
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to
from vtt.play.views.responses import refused
from vtt.responses import file_stem

NIGHTS_SEARCHED = 5
"""How far back "Previously" looks for a night that the seat has something of."""
READS_PER_WINDOW = 30


@reads_history
def page(request: HttpRequest, access: Access) -> HttpResponse:
    assert access.night
    links = {"replay": access.base, "art_base": access.base, "download": f"{access.base}recap.md"}
    return _page(request, access.night, Recap.public(access.replay_range), links)


@reads_history
def markdown(request: HttpRequest, access: Access) -> HttpResponse:
    assert access.night
    return _file(access.night, Recap.public(access.replay_range))


@shown_to(GM, PLAYER)
def own(request: HttpRequest, viewer: Viewer, number: int, as_file: bool = False) -> HttpResponse:
    try:
        throttle.count(f"recaps/{viewer.own_seat.id}", READS_PER_WINDOW)
    except throttle.TooFast as refusal:
        return refused(refusal)
    played = _played(viewer)
    night = next((each for each in played if each.number == number), None)
    if night is None:
        raise Http404
    recap = Recap.of_seat(viewer.table, viewer.own_seat, night)
    if not (recap.lines or night.summary):
        raise Http404
    if as_file:
        return _file(night, recap)
    base, place = viewer.own_seat.get_absolute_url(), played.index(night)
    links = {"art_base": base, "download": f"{base}recaps/{number}.md"}
    if place:
        links["earlier"] = f"{base}recaps/{played[place - 1].number}/"
    return _page(request, night, recap, links)


@shown_to(GM, PLAYER)
def previously(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context: dict[str, object] = {"seat": viewer.own_seat}
    for night in reversed(_played(viewer)[-NIGHTS_SEARCHED:]):
        story = Story(
            line for line in witnessed(viewer.table, viewer.own_seat, night) if not line.undone
        )
        if story.sections or night.summary:
            context |= {"night": night, "story": story, "began": nights.began(night)}
            break
    return render(request, "audience/previously.html", context)


def _played(viewer: Viewer) -> list[Night]:
    return [each for each in nights.of(viewer.table.table.id) if each.last and not each.dropped]


def _page(request: HttpRequest, night: Night, recap: Recap, links: dict[str, str]) -> HttpResponse:
    context = {"night": night, "recap": recap, "began": nights.began(night), **links}
    return render(request, "audience/recap.html", context)


def _file(night: Night, recap: Recap) -> HttpResponse:
    name, began = file_stem(night.title, "Recap"), nights.began(night)
    subtitle = f"{night.table.name} · {began.day} {began:%B %Y, %H:%M} UTC"
    return HttpResponse(
        recap.markdown(night.title, subtitle, night.summary),
        content_type="text/markdown; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.md")},
    )
