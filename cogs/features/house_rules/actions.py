"""The buttons of the house-rules panel.

`owner` is a lobby's ID, or a game's name for the server's defaults in that game.
"""

from cogs.ui.custom_id import action


@action("house")
def house_rules(owner: str) -> None: ...


@action("ruleset")
def house_format(owner: str) -> None: ...


@action("rule")
def switch_rule(owner: str, rule: str, on: bool) -> None: ...


@action("rulegroup")
def switch_format(owner: str, name: str, on: bool) -> None: ...


@action("presets")
def choose_preset(owner: str, rule: str) -> None: ...


@action("preset")
def preset(owner: str, name: str, rule: str) -> None: ...


@action("type")
def open_form(owner: str, rule: str) -> None: ...


@action("typed")
def send_form(owner: str, rule: str) -> None: ...


@action("trial")
def try_out(owner: str) -> None: ...


@action("variants")
def variants(owner: str) -> None: ...


@action("houseback")
def back_to_house_rules(owner: str) -> None: ...


@action("variant")
def use_variant(owner: str) -> None: ...


@action("code")
def ask_code(owner: str) -> None: ...


@action("coded")
def send_code(owner: str) -> None: ...


@action("name")
def ask_variant_name(owner: str) -> None: ...


@action("named")
def save_variant(owner: str) -> None: ...


@action("unname")
def delete_variant(owner: str) -> None: ...
