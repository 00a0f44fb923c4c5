"""Check that a client's command picker would let a person send a command, as it is registered."""

from tests.loopback.places import permission_bits

SUBCOMMAND, GROUP = 1, 2
INTEGER, USER, MENTIONABLE, NUMBER = 4, 6, 9, 10
USER_INSTALL = 1
_ALSO_FITS = {(INTEGER, NUMBER), (USER, MENTIONABLE)}


class NotOffered(AssertionError):
    """The test asked for something that no up-to-date client could send."""


def check_command(registered, data, person, channel):
    command = _named(registered, data["name"], "There is no command")
    name = f"/{command['name']}"
    if not _in_context(command, channel):
        raise NotOffered(f"{name} is not offered in a {'server' if channel.guild else 'DM'}")
    if channel.foreign and not installs(command, person):
        raise NotOffered(f"{name} is not offered to {person.name} where the bot is not")
    if channel.guild and not _permitted(command, channel.permissions_of(person)):
        raise NotOffered(f"{name} is not offered to {person.name}, who lacks a permission")
    _check_options(name, command.get("options") or [], data["options"])


def installs(command, person):
    """Say whether the person's user install offers them this command."""
    return person.installed and USER_INSTALL in (command.get("integration_types") or ())


def _named(entries, name, complaint):
    for entry in entries:
        if entry["name"] == name:
            return entry
    raise NotOffered(f"{complaint} {name!r} among {[entry['name'] for entry in entries]}")


def _in_context(command, channel):
    if (contexts := command.get("contexts")) is not None:
        return channel.context in contexts
    return bool(channel.guild) or command.get("dm_permission") is not False


def _permitted(command, has):
    if has & permission_bits(["administrator"]):
        return True
    asked = command.get("default_member_permissions")
    needed = int(asked or 0) | permission_bits(["use_application_commands"])
    return asked not in (0, "0") and has & needed == needed  # 0 means administrators only.


def _check_options(where, declared, given):
    if not given and any(option["type"] in (SUBCOMMAND, GROUP) for option in declared):
        raise NotOffered(f"{where} needs a subcommand")
    for option in given:
        spec = _named(declared, option["name"], f"{where} has no option")
        here = f"{where} {option['name']}"
        if option["type"] != spec["type"] and (option["type"], spec["type"]) not in _ALSO_FITS:
            raise NotOffered(f"{here} is of type {spec['type']}, not {option['type']}")
        if "options" in option:
            _check_options(here, spec.get("options") or [], option["options"])
        else:
            _check_value(here, spec, option["value"])
    required = {option["name"] for option in declared if option.get("required")}
    if missing := required - {option["name"] for option in given}:
        raise NotOffered(f"{where} needs {sorted(missing)}")


def _check_value(where, spec, value):
    choices = [choice["value"] for choice in spec.get("choices") or []]
    if choices and value not in choices:
        raise NotOffered(f"{where} offers {choices}, not {value!r}")
    measure, size = ("length", len(value)) if isinstance(value, str) else ("value", value)
    least, most = spec.get(f"min_{measure}"), spec.get(f"max_{measure}")
    if (least is not None and size < least) or (most is not None and size > most):
        raise NotOffered(f"{where} takes a {measure} from {least} to {most}, not {size}")
