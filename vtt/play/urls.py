from django.urls import URLPattern, URLResolver, include, path, re_path

from vtt.play.views import asking, characters, gm, items, sheets, table
from vtt.play.views.things import thing
from vtt.play.views.token_menu import token_menu

app_name = "play"

character = [
    path("", sheets.page, name="sheet"),
    path("edit/", sheets.form, name="sheet_form"),
    path("menu/", token_menu, name="token_menu"),
    path("known/", sheets.known, name="sheet_known"),
    path("actions/", characters.all_actions, name="actions"),
    path("items/", items.of_character, name="items"),
    path("carried/", items.carried, name="carried"),
    path("hand-over/", items.hand_over, name="hand_over"),
    path("improvise/", characters.improvise, name="improvise"),
    path("action/<str:action_id>/", characters.action_form, name="action"),
    path("action/<str:action_id>/forecast/", characters.forecast, name="forecast"),
    path("prompt/<slug:prompt_id>/forecast/", characters.answer_forecast, name="answer_forecast"),
]

# Partials name these by relative paths, so that one render serves every seat in an audience.
seat: list[URLPattern | URLResolver] = [
    path("", table.table, name="table"),
    path("door/", table.door, name="door"),
    path("do/<slug:name>/", table.command, name="command"),
    re_path(r"^log/(?P<before>[0-9a-f]{32})/$", table.earlier_lines, name="log"),
    path("tray/", characters.choose_character, name="choose_character"),
    path("introduction/<slug:key>/", characters.introduction, name="introduction"),
    path("new-character/", characters.new_character, name="new_character"),
    path("character/<slug:character_id>/", include(character)),
    path("items/", items.look, name="look"),
    path("items/<slug:holder_id>/", items.hand_out, name="hand_out"),
    path("scene/<slug:scene_id>/thing/<slug:key>/", thing, name="thing"),
    path("invite/", gm.invite, name="invite"),
    path("ask-roll/", asking.ask_roll, name="ask_roll"),
    path("oppose/", asking.oppose, name="oppose"),
    path("progress/", gm.progress, name="progress"),
    path("control/<str:control_id>/", gm.control, name="control"),
    path("settings/", gm.table_settings, name="settings"),
]

urlpatterns = [
    path("seat/<uuid:seat_id>/", include(seat)),
]
