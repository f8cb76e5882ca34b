from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from vtt.audience.views.guards import Access, access_required
from vtt.journal.models import Page
from vtt.journal.rendering import WithPictures
from vtt.journal.views.pages import picture_in
from vtt.links import base_address
from vtt.play.models import OFF_SCENE
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to
from vtt.television.models import Television


@shown_to(GM)
def controls(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    table = viewer.table
    television = Television.objects.filter(table=table.table).first()
    path = reverse("television:screen", args=[television.key]) if television else ""
    context = {
        "television": television,
        "path": path,
        "url": base_address(request) + path,
        "on_air": table.index.scenes[table.on_air],
        "here": viewer.state.scene
        if viewer.state.scene.id not in (OFF_SCENE, table.on_air)
        else None,
    }
    return render(request, "television/controls.html", context)


@access_required
def screen(request: HttpRequest, access: Access) -> HttpResponse:
    return render(request, "television/screen.html", {"access": access})


def _page_on(access: Access) -> Page | None:
    television = Television.objects.select_related("page").filter(table=access.table).first()
    return television.page if television else None


@access_required
def handout(request: HttpRequest, access: Access) -> HttpResponse:
    if (page := _page_on(access)) is None:
        return HttpResponse(status=204)
    body = WithPictures(f"{access.base}handout/{{}}.webp").html(page.open_text)
    return render(request, "journal/aired.html", {"name": page.name, "body": body})


@access_required
def picture(request: HttpRequest, access: Access, picture_key: str) -> HttpResponse:
    page = _page_on(access)
    return picture_in(page.open_text if page else "", access.table.id, picture_key)
