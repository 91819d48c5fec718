"""The workspace, put together from one part for each step of the flow."""

from seedbed.workspace.browsing import Browsing
from seedbed.workspace.checking import Checking
from seedbed.workspace.collecting import Collecting
from seedbed.workspace.dealing import Dealing
from seedbed.workspace.demo import Demo
from seedbed.workspace.editing import Editing
from seedbed.workspace.exploring import Exploring
from seedbed.workspace.exporting import Exporting
from seedbed.workspace.learning import Learning
from seedbed.workspace.measuring import Measuring
from seedbed.workspace.overview import Overview
from seedbed.workspace.reusing import Reusing
from seedbed.workspace.reviewing import Reviewing
from seedbed.workspace.seed_editing import SeedEditing
from seedbed.workspace.signing import Signing
from seedbed.workspace.suggesting import Suggesting
from seedbed.workspace.surveying import Surveying


class Workspace(
    Browsing,
    Checking,
    Dealing,
    Overview,
    SeedEditing,
    Surveying,
    Editing,
    Measuring,
    Suggesting,
    Reusing,
    Demo,
    Collecting,
    Exploring,
    Learning,
    Signing,
    Reviewing,
    Exporting,
):
    """A folder of documents, seeds, runs and verdicts. Every command and page is a call on it."""
