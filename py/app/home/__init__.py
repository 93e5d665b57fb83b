"""The first screen, and the switches that belong to the device."""

from typing import get_args

from app.look import Look
from app.pages import Page
from app.routing import action, screen
from app.settings import Theme
from app.tap import Tap


@screen("/")
def home(look: Look) -> Page:
    return Page("home/home.html", "Pickings")


@screen("/home/settings")
def settings(look: Look) -> Page:
    return Page("home/settings.html", "Settings")


@action("home.real_dice")
def switch_dice(tap: Tap) -> None:
    real = not tap.settings.real_dice
    tap.configure(real_dice=real)
    tap.say("You roll: I will ask what your dice show." if real else "I will roll for you.")


@action("home.settings")
def save_settings(tap: Tap) -> None:
    tap.configure(
        real_dice=tap.form.flag("dice"),
        stay_awake=tap.form.flag("stay_awake"),
        theme=tap.form.choice("theme", get_args(Theme)),
    )
