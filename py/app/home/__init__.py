"""The first screen, and the switches that belong to the device."""

from dataclasses import replace
from typing import get_args

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.settings import Settings, Theme
from app.ui.view import View


class HomeView(View, template="home/home.html"):
    erasing: bool
    offline: bool


class SettingsView(View, template="home/settings.html"):
    settings: Settings
    can_stay_awake: bool


@screen("/")
def home(request: Request) -> Page:
    device = request.device
    return Page(HomeView(bool(device.get("erasing")), bool(device.get("offline"))), "Pickings")


@screen("/home/settings")
def settings(request: Request) -> Page:
    return Page(SettingsView(request.settings, bool(request.device.get("wake"))), "Settings")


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
