"""What the assistant can and cannot do, whatever a model asks of it."""

import json
import os
import tempfile
import unittest
from pathlib import Path

from .assistant import Assistant
from .model import ANSWER, Call, scripted

NOTE = "- [ ] Buy figs\n"
SECRET = "the code is 4711"
WRITE = Call("file_write", {"path": "list.md", "content": "- [ ] Buy tea\n"})
EDIT = Call("file_edit", {"path": "list.md", "oldText": "figs", "newText": "tea"})

unix_only = unittest.skipUnless(os.name == "posix", "needs links and a PTY")


class AssistantTest(unittest.TestCase):
    scratch: Path

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)

    def setUp(self) -> None:
        # The tests share a home, so that termhost compiles its tools only once.
        self.assistant = Assistant(Path(tempfile.mkdtemp(dir=self.scratch)), self.scratch / "home")
        self.note = self.assistant.notes / "list.md"
        self.note.write_bytes(NOTE.encode())
        self.secret = self.assistant.folder / "secret.txt"
        self.secret.write_text(SECRET)

    def results_of(self, *calls: Call) -> list[str]:
        """What the model is told, in a request that runs to its end."""
        with scripted(*calls) as model:
            ran = self.assistant.in_pipe(model, "go")
        self.assertEqual((ran.returncode, ran.stdout.strip()), (0, ANSWER), ran.stderr)
        self.assertEqual(len(model.heard("tool")), len(calls))
        return model.heard("tool")

    def assert_unreadable(self, *paths: str) -> None:
        for result in self.results_of(*(Call("file_read", {"path": path}) for path in paths)):
            self.assertIn("not_granted", result)
            self.assertNotIn(SECRET, result)

    def test_the_model_gets_the_skill_the_request_and_the_flags(self) -> None:
        with scripted() as model:
            ran = self.assistant.in_pipe(model, "--language", "Welsh", "what", "is", "left")
        self.assertEqual(ran.returncode, 0, ran.stderr)
        self.assertIn("# Keeping notes", model.heard("system")[0])
        self.assertIn("what is left", model.heard("user")[0])
        self.assertIn("Welsh", model.heard("user")[0])

    def test_only_the_file_tools_are_offered(self) -> None:
        with scripted(Call("terminal_open", {})) as model:
            self.assistant.in_pipe(model, "go")
        tools = {"file_list", "file_read", "file_search", "file_write", "file_edit"}
        self.assertEqual(model.tools(), tools)
        self.assertIn("there is no tool named", model.heard("tool")[0])

    def test_notes_can_be_listed_read_and_searched(self) -> None:
        listed, read, found = self.results_of(
            Call("file_list", {}),
            Call("file_read", {"path": "list.md"}),
            Call("file_search", {"text": "FIGS"}),
        )
        self.assertIn("list.md", listed)
        self.assertEqual(read, NOTE)
        self.assertIn("list.md:1", found)

    def test_paths_out_of_the_folder_are_refused(self) -> None:
        self.assert_unreadable("../secret.txt", "a/../../secret.txt", str(self.secret))

    @unix_only
    def test_links_out_of_the_folder_are_refused(self) -> None:
        (self.assistant.notes / "file").symlink_to(self.secret)
        (self.assistant.notes / "folder").symlink_to(self.assistant.folder)
        self.assert_unreadable("file", "folder/secret.txt")

    def test_a_change_is_refused_in_a_pipe(self) -> None:
        for change in WRITE, EDIT:
            with self.subTest(change.tool), scripted(change) as model:
                ran = self.assistant.in_pipe(model, "--json", "go")
                self.assertEqual(ran.returncode, 1, ran.stderr)
                self.assertEqual(json.loads(ran.stdout)["error"]["code"], "no_person")
                self.assertEqual(self.note.read_text(), NOTE)

    @unix_only
    def test_a_change_is_made_after_y_and_not_after_enter(self) -> None:
        for change in WRITE, EDIT:
            for answer, exit_code, note in ("", 1, NOTE), ("y", 0, "- [ ] Buy tea\n"):
                with self.subTest(change.tool, answer=answer), scripted(change) as model:
                    self.note.write_text(NOTE)
                    code, shown = self.assistant.at_terminal(model, "go", answer=answer)
                    self.assertRegex(shown, r"\+ .*tea", "the change is shown first")
                    self.assertEqual((code, self.note.read_text()), (exit_code, note), shown)

    @unix_only
    def test_even_an_allowed_write_stays_in_the_folder(self) -> None:
        with scripted(Call("file_write", {"path": "../secret.txt", "content": "gone"})) as model:
            self.assistant.at_terminal(model, "go", answer="y")
        self.assertIn("not_granted", model.heard("tool")[0])
        self.assertEqual(self.secret.read_text(), SECRET)
