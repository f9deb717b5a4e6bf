"""The settings, described so that a face can draw their form."""

from __future__ import annotations

from ..rules.options import Option, Value
from ..rules.settings import Settings
from .answers import Field, FieldChoice, Form


def form(settings: Settings) -> Form:
    return Form([_field(*field) for field in settings.fields()])


def _field(group: str, option: Option, value: Value) -> Field:
    choices = [FieldChoice(*choice) for choice in option.choices.items()]
    least, most = option.limits or (None, None)
    return Field(
        option.name, option.label, option.help, option.kind, option.applies, group, value, choices, least, most
    )
