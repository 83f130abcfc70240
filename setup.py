"""Hands the lists in settings.ini to setuptools."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import setup

settings = ConfigParser()
settings.read_string(Path(__file__).with_name("settings.ini").read_text(encoding="utf-8"))

setup(
    install_requires=settings["install"]["requirements"].strip().splitlines(),
    entry_points={"console_scripts": settings["install"]["console_scripts"].split()},
    extras_require={name: packages.split() for name, packages in settings["extras"].items()},
)
