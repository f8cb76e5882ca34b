"""Where play stands, as one audience sees it: the turn, the order, the buttons and the prompts."""

from collections.abc import Iterable

from rules.engine.display import Item
from rules.engine.pauses import Pause
from rules.engine.prompts import Prompt
from vtt.play import autoplay, seen
from vtt.play.cards import colour
from vtt.play.cues import frozen_seen
from vtt.play.perspective import Perspective


def turn(view: Perspective) -> seen.TurnSeen:
    if view.off_scene:
        return seen.TurnSeen(round=None, headline="", waiting=False, on_hold=False)
    fight = view.state.fight
    return seen.TurnSeen(
        round=fight.round if fight else None,
        headline=_headline(view),
        waiting=view.pause is not None,
        frozen=frozen_seen(view),
        on_hold=view.table.on_hold,
    )


def _headline(view: Perspective) -> str:
    if view.table.on_hold:
        return "Paused"
    if view.pause:
        if view.pause.awaits_only_gm(view.state, to_gm=view.is_gm):
            return "The GM is deciding"
        return f"Waiting for {', '.join(view.pause.awaited(view.state, to_gm=view.is_gm))}"
    if not view.state.fight:
        return view.scene_name
    if active := view.situation.active:
        return f"{active.name}’s turn" if view.sees(active) else "The GM is deciding"
    if party := [character.name for character in view.acting if character.in_party]:
        return f"{' or '.join(party)} may act"
    return "The enemy’s turn" if view.acting else "Between turns"


def panels(view: Perspective) -> tuple[seen.PanelSeen, ...]:
    return tuple(
        seen.PanelSeen(title=view.say(panel.title), layout=panel.layout, items=items)
        for panel in view.game.panels(view.situation)
        if (items := tuple(_items(view, panel.items)))
    )


def _items(view: Perspective, items: Iterable[Item]) -> Iterable[seen.ItemSeen]:
    for item in items:
        about = view.state.characters.get(item.character or "")
        secret = item.gm_only or view.state.mentions_secret(f"{item.label}{about or ''}")
        if (secret and not view.is_gm) or (about and about.gone):
            continue
        details = (item.detail, item.aside if view.is_gm else "")
        yield seen.ItemSeen(
            label=view.say(item.label),
            detail=view.say(" · ".join(filter(None, details))),
            character=item.character,
            count=item.count,
            maximum=item.maximum,
            current=item.current,
            spent=item.spent,
            colour=colour(about) if about else "foe" if item.hostile else "brass",
            secret=secret,
        )


def controls(view: Perspective) -> seen.ControlsSeen:
    bots = view.table.bots_on(view.state.scene.id)
    return seen.ControlsSeen(
        foes_turn=autoplay.awaits_gm(*bots),
        automatic=bots[0].status(view.situation),
        in_fight=view.situation.in_fight,
        turn=view.situation.turn,
        on_hold=view.table.on_hold,
        paused=view.pause is not None,
        buttons=tuple(
            seen.ControlSeen(
                id=each.id,
                label=view.say(each.label),
                hint=view.say(each.hint),
                primary=each.primary,
                has_form=bool(each.inputs),
            )
            for each in view.game.controls(view.situation)
        ),
    )


def prompt(view: Perspective, pause: Pause, prompt: Prompt) -> seen.PromptSeen:
    waiting = next(each for each in view.table.waiting if each.key == pause.id)
    question = prompt.question
    asked, player = view.situation.find(question.to), view.table.player_of(question.to)
    return seen.PromptSeen(
        id=prompt.id,
        character=question.to,
        title=asked.name if asked else "Your ruling",
        text=view.say(question.text),
        note=view.say(question.note),
        details=tuple(map(view.say, question.details)),
        topic=question.topic_label,
        options=view.options(question.options),
        inputs=view.inputs(question.inputs, asked),
        area=question.area,
        has_forecast=prompt.has_forecast,
        player=player.name if player and view.is_gm else "",
        since=waiting.asked_at,
        deadline=view.table.deadline_of(waiting) if player else None,
        holds_play=pause.holds_play,
    )
