"""Keeps pytest from importing the repository root, which is the package, under its folder's name."""

import pytest


def pytest_collect_directory(path, parent):
    if path == parent.config.rootpath:
        return pytest.Dir.from_parent(parent, path=path)
