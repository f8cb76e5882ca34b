"""Starting Chromium, and keeping its cache warm from one test to the next."""

import shutil
from collections import defaultdict

# The shell would round each letter's width, and so wrap lines that a real window does not.
AS_IN_A_WINDOW = "--font-render-hinting=none"
NOBODY = {"cookies": [], "origins": []}


def system_chromium():
    """None leaves it to Playwright's own. The shell spares the cost of a window for each screen."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


class Chromium:
    """Lends contexts out again with nothing in them but their cache, which halves a page's cost."""

    def __init__(self, playwright, executable=None, args=()):
        self.browser = playwright.chromium.launch(
            executable_path=executable or system_chromium(), args=[AS_IN_A_WINDOW, *args]
        )
        self.idle, self.lent = defaultdict(list), {}

    def lend(self, storage_state=None, **options):
        alike = self.idle[repr(options)]
        if alike:
            context = alike.pop()
            context.set_storage_state(storage_state or NOBODY)
        else:
            context = self.browser.new_context(storage_state=storage_state, **options)
        self.lent[context] = alike
        return context

    def take_back(self, context):
        for page in context.pages:
            page.close()
        self.lent.pop(context).append(context)
