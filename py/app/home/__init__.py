"""The first screen, and the switches that belong to the device."""

from dataclasses import replace
from typing import get_args

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.settings import Theme
from app.ui.view import Untyped


@screen("/")
def home(request: Request) -> Page:
    return Page(Untyped("home/home.html", {}), "Pickings")


@screen("/home/settings")
def settings(request: Request) -> Page:
    return Page(Untyped("home/settings.html", {}), "Settings")


@action("home.real_dice")
def switch_dice(request: ActionRequest) -> None:
    real = not request.settings.real_dice
    request.configure(replace(request.settings, real_dice=real))
    request.say("You roll: I will ask what your dice show." if real else "I will roll for you.")


@action("home.settings")
def save_settings(request: ActionRequest) -> None:
    request.configure(
        replace(
            request.settings,
            real_dice=request.form.flag("dice"),
            stay_awake=request.form.flag("stay_awake"),
            theme=request.form.choice("theme", get_args(Theme)),
        )
    )
