"""The requests that fill in the draft of the next assignment."""

import base64

from bayesbook.classroom.assigning import LoadBank, own_question, trial_of
from bayesbook.classroom.reading.grids import MAX_BYTES
from bayesbook.classroom.writing import pages
from bayesbook.classroom.writing.renderer import Renderer
from bayesbook.desk.downloads import slug
from bayesbook.desk.draft import Draft
from bayesbook.desk.messages import DeskError, Reply, Request, phrase
from bayesbook.desk.question_form import QuestionForm
from bayesbook.questions.errors import QuestionError


class DraftEditor:
    """Each public method is named for the request that it carries out."""

    def __init__(
        self, request: Request, reply: Reply, draft: Draft, bank: LoadBank, renderer: Renderer
    ) -> None:
        self._request, self._reply, self._draft = request, reply, draft
        self._bank, self._renderer = bank, renderer
        self._fields, self._name = request.fields, request.fields.get("name", "")

    def draft(self) -> None:
        self._draft.fields[self._name] = self._fields["value"]
        if self._name == "rolls":
            self._draft.latecomers = []

    def pick(self) -> None:
        number = int(self._fields["number"])
        picked = {number} if self._fields["value"] else set()
        self._draft.exercises = sorted(set(self._draft.exercises) - {number} | picked)

    def roster(self) -> None:
        """Kept even if it cannot be read yet: naming its sheet or column may be all it needs."""
        draft = self._draft
        draft.roster, draft.latecomers = [], []
        for upload in self._request.files[:1]:
            draft.roster = [upload.name, base64.b64encode(upload.content[: MAX_BYTES + 1]).decode()]
        draft.fields |= {"sheet": "", "id_column": ""}

    def question(self) -> None:
        """Adds the files, each in the place of one of its name."""
        for name, text in map(own_question, self._request.files):
            self._reply.preview = self._samples(name, text)
            self._draft.questions = [*map(list, (self._questions | {name: text}).items())]
            self._draft.filled_forms.pop(name, None)

    def compose(self) -> None:
        # The boxes of the kind that is not showing keep their text.
        self._draft.question_form |= self._fields

    def add_question(self) -> None:
        self.compose()
        draft = self._draft
        form = QuestionForm(draft.question_form)
        name, text = f"{slug(form.title)}.md", form.markdown()
        if name in self._questions:
            raise DeskError("title_taken")
        try:
            trial_of(name, text, self._bank())
        except QuestionError as error:
            # Without its line, which is in a file that the instructor has never seen.
            raise DeskError("faulty_question", what=error.fault.text("bn")) from error
        draft.questions.append([name, text])
        draft.filled_forms[name], draft.question_form = draft.question_form, {}
        self._reply.notes.append(phrase("question_added"))

    def edit_question(self) -> None:
        if QuestionForm(self._draft.question_form).is_begun:
            raise DeskError("form_in_use")
        self._draft.question_form = self._draft.filled_forms.get(self._name, {})
        self.remove_question()

    def remove_question(self) -> None:
        self._draft.questions = [each for each in self._draft.questions if each[0] != self._name]
        self._draft.filled_forms.pop(self._name, None)

    def preview(self) -> None:
        if text := self._questions.get(self._name):
            self._reply.preview = self._samples(self._name, text)

    def save_question(self) -> None:
        if text := self._questions.get(self._name):
            self._reply.download = self._name, text.encode()

    @property
    def _questions(self) -> dict[str, str]:
        return {each[0]: each[1] for each in self._draft.questions}

    def _samples(self, name: str, text: str) -> str:
        trial = trial_of(name, text, self._bank())
        return b"".join(pages.preview(trial, self._renderer)).decode()
