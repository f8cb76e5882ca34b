from django.urls import include, path

from vtt.library.views import compendium, downloads, gm, rules, trials, uploads

app_name = "library"

library = [
    path("", gm.encounters, name="encounters"),
    path("try/", trials.start, name="try"),
    path("try/<slug:key>/", trials.start, name="try"),
    path("bestiary/", gm.bestiary, name="bestiary"),
    path("bestiary/<slug:key>/", gm.bestiary_entry, name="bestiary_entry"),
    path("actions/", gm.actions, name="actions"),
    path("actions/<slug:key>/", gm.action, name="action"),
    path("rules/", rules.editor, name="rules"),
    path("rules/<slug:tab>/", rules.editor, name="rules"),
    path("characters/", uploads.character, name="import_character"),
    path("characters/<slug:character_id>/", downloads.character_file, name="character_file"),
]

entries = [
    path("", compendium.search, name="compendium"),
    path("picture/<slug:picture>/", compendium.picture, name="entry_picture"),
    path("add/", compendium.add, name="add_entries"),
    path("own/<slug:key>/", compendium.own_entry, name="own_entry"),
]

urlpatterns = [
    path("seat/<uuid:seat_id>/compendium/", include(entries)),
    path("seat/<uuid:seat_id>/library/", include(library)),
    path("seat/<uuid:seat_id>/add-foes/", gm.add_foes, name="add_foes"),
]
