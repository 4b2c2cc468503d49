"""Carries out one request from the page, all or nothing, and gives the screen that follows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast, get_args

from bayesbook.classroom.assigning import (
    LoadBank,
    Order,
    change_heading,
    new_homework,
    set_homework,
)
from bayesbook.classroom.homework import Homework
from bayesbook.classroom.loading import open_homework, read_edits
from bayesbook.classroom.outputs import unpack
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.reading.roster import read_roster
from bayesbook.classroom.record.deciding import Entry
from bayesbook.classroom.record.history import REJECT, Topic
from bayesbook.classroom.writing.gradebook import Gradebook
from bayesbook.desk import views
from bayesbook.desk.downloads import Renderers, download, own_feedback
from bayesbook.desk.draft import deadline_of, typed_rolls, with_choices
from bayesbook.desk.draft_editor import DraftEditor
from bayesbook.desk.messages import NEW, TERM, DeskError, Reply, Request, UnansweredError, phrase
from bayesbook.desk.question_form import QuestionForm
from bayesbook.desk.store import SOURCE, Store
from bayesbook.messages import ChoiceNeededError, RefusalError, in_words, shortened


@contextmanager
def _asking_about(number: int, request: Request) -> Iterator[set[str]]:
    """Ties a question to one of the request's files, and gives the answers that it has had."""
    about = f"@{number}"
    try:
        yield {key.removesuffix(about) for key in request.fields if key.endswith(about)}
    except ChoiceNeededError as error:
        raise UnansweredError(error.message.text("bn"), error.choices, about) from None


def _settled(homework: Homework, reference: str) -> Iterator[str]:
    for each in homework.results.matching.settled:
        if each.row.reference == reference:
            who = shortened(f"{each.row.id} {each.row.name or each.row.sent}".strip(), 80)
            outcome = "set_aside" if each.ruling == REJECT else "counted"
            yield phrase(outcome, who=who, id=each.owner)


class Desk:
    def __init__(
        self, store: Store, exercises: views.ExerciseList, bank: LoadBank, renderers: Renderers
    ) -> None:
        self._store, self._exercises = store, exercises
        self._bank, self._renderers = bank, renderers
        self._anywhere: dict[str, Callable[[Request, Reply], None]] = {
            "show": self._show,
            "create": self._create,
            "open": self._open_files,
            "delete": self._delete,
            "undelete": lambda *_: store.undelete(),
            "best": self._best,
            "gradebook": self._gradebook,
        }
        self._changes: dict[str, Callable[[Request, Homework], None]] = {
            "amend": self._amend,
            "add": self._add,
            "withdraw": lambda request, hw: hw.withdraw(hw.file_named(request.fields["file"])),
            "restore": lambda request, hw: hw.withdraw(
                hw.record.files[int(request.fields["file"]) - 1], undone=True
            ),
            "confirm_names": lambda _, hw: hw.confirm_names(),
            "decide": self._decide,
        }

    def handle(self, request: Request) -> Reply:
        reply, homework = Reply(request.at, request.open), None
        self._store.migrate(request.now, request.zone)
        try:
            if request.op in self._anywhere:
                self._anywhere[request.op](request, reply)
            elif hasattr(DraftEditor, request.op):
                self._edit_draft(request, reply)
            else:
                homework = self._work_on(request, reply)
        except UnansweredError as error:
            reply.question = error
        except ChoiceNeededError as error:
            reply.question = UnansweredError(error.message.text("bn"), error.choices)
        except RefusalError as error:
            reply.notes, reply.refused = [error.message.text("bn")], True
        except DeskError as error:
            reply.notes, reply.refused = [str(error)], True
        reply.html = self._screen(request, reply, homework)
        return reply

    def _open(self, id_: str, request: Request) -> Homework:
        return self._store.open(id_, request.now, request.zone)

    def _all(self, request: Request) -> dict[str, Homework]:
        return {each.id: self._open(each.id, request) for each in self._store.labels}

    def _edit_draft(self, request: Request, reply: Reply) -> None:
        draft = self._store.draft
        getattr(DraftEditor(request, reply, draft, self._bank, self._renderers.whole), request.op)()
        self._store.draft = draft

    def _work_on(self, request: Request, reply: Reply) -> Homework:
        # The gradebook's boxes name the assignment that they are about.
        if (id_ := request.fields.get("in", request.at)) not in self._store:
            raise DeskError("assignment_gone")
        homework = self._open(id_, request)
        if request.op == "download":
            reply.download = download(request.fields["name"], homework, self._renderers)
        elif request.op == "own_feedback":
            reply.download = own_feedback(request.open, homework, self._renderers.whole)
        else:
            self._changes[request.op](request, homework)
            self._store.save(id_, homework)
        # A decision shows on the screen, and a notice of it would cover the next row.
        if request.op != "decide":
            reply.notes = [note.text("bn") for note in homework.notes]
        elif request.fields["topic"] == "row":
            # Another card has now moved into this one's place, so say whose it was.
            reply.notes = list(_settled(homework, request.fields["subject"]))
        if request.op == "amend":
            reply.notes.append(phrase("send_again"))
        return homework

    def _screen(self, request: Request, reply: Reply, homework: Homework | None) -> str:
        store, labels = self._store, self._store.labels
        if reply.at == TERM and labels:
            body = views.term(labels, self._all(request))
        elif reply.at in store:
            body = views.homework(homework or self._open(reply.at, request), reply.open)
        else:
            reply.at = NEW
            body = views.new(
                store.draft, request.zone, reply.open, self._exercises, self._renderers.light
            )
        return views.page(body, labels, reply.at, can_undelete=store.can_undelete)

    def _show(self, request: Request, reply: Reply) -> None:
        if "at" in request.fields:
            reply.at, reply.open = request.fields["at"], ""
        reply.open = request.fields.get("open", reply.open)

    def _create(self, request: Request, reply: Reply) -> None:
        store, draft = self._store, self._store.draft
        if QuestionForm(draft.question_form).is_begun and "without" not in request.fields:
            raise UnansweredError(phrase("question_not_added"), ["without"])
        order, name = draft.order(request), phrase("untitled", number=len(store.labels) + 1)
        homework = new_homework(order, name, request.now)
        set_homework(homework, order, self._bank(), self._renderers.whole.progress)
        if homework.results.unweighed and "later" not in request.fields:
            parts = tuple(map(homework.assignment.label, homework.results.unweighed))
            raise UnansweredError(phrase("no_full_marks", parts=in_words(parts, "bn")), ["later"])
        seen = order.roster.notes if order.roster else []  # They stood beside the roster.
        reply.notes = [n.text("bn") for n in homework.notes if n.key != "decided" and n not in seen]
        for earlier in self._all(request).values():
            homework.inherit(earlier)
        handout = "worksheets.html" if homework.assignment.quiz else "homework.html"
        reply.download = download(handout, homework, self._renderers)
        reply.at, reply.open = store.add(homework), ""
        store.draft = draft.for_next_assignment()

    def _open_files(self, request: Request, reply: Reply) -> None:
        """One at a time: a file that is sent again after a question is found to be here already."""
        for number, upload in enumerate(request.files):
            files, name = unpack(upload), upload.name.removesuffix(".zip")
            homework = open_homework(files, name, request.now, request.zone, self._bank)
            with _asking_about(number, request) as answers:
                read_edits(homework, files, discard="discard" in answers)
            if not (placed := self._place(homework, answers, request)):
                text = phrase("copies_differ", name=upload.name, title=homework.title)
                raise UnansweredError(text, ["both", "overwrite"], f"@{number}")
            reply.at, reply.open = placed[0], ""
            reply.notes += [note.text("bn") for note in homework.notes]
            reply.notes.append(phrase(placed[1], name=upload.name))

    def _place(
        self, homework: Homework, answers: set[str], request: Request
    ) -> tuple[str, str] | None:
        """Gives its id and the key of what was done; or nothing, if neither is the newer."""
        store = self._store
        copies = {id_: self._open(id_, request) for id_ in store.copies_of(homework)}
        # A change of title or deadline is not recorded, so it cannot tell which copy is newer.
        heading = homework.assignment.heading
        alike = {id_: each for id_, each in copies.items() if each.assignment.heading == heading}
        for id_, copy in alike.items():
            if copy.includes(homework):
                return id_, "opened" if homework.includes(copy) else "opened_older"
        for id_, copy in alike.items():
            if homework.includes(copy):
                store.save(id_, homework)
                return id_, "opened_newer"
        if not copies or "both" in answers:
            return store.add(homework), "opened_beside" if copies else "opened"
        if "overwrite" in answers:
            store.replace(id_ := next(iter(copies)), homework)
            return id_, "opened"
        return None

    def _delete(self, request: Request, reply: Reply) -> None:
        everything = "all" in request.fields
        if everything or request.at in self._store:
            self._store.delete(None if everything else request.at)
        reply.at, reply.open = NEW, ""

    def _best(self, request: Request, _: Reply) -> None:
        """Kept with every assignment, so that it is there whichever files are opened later."""
        homeworks = self._all(request)
        for each in homeworks.values():
            each.enter(SOURCE, Entry("best", "", "", request.fields["value"]))
        for id_, each in homeworks.items():
            self._store.save(id_, each)

    def _gradebook(self, request: Request, reply: Reply) -> None:
        book, name = Gradebook(self._all(request).values()), request.fields["name"]
        content = book.workbook() if name.endswith(".xlsx") else book.lms_file()
        reply.download = f"{request.now:%Y-%m-%d}-{name}", content
        reply.notes = [note.text("bn") for note in book.notes]

    def _amend(self, request: Request, homework: Homework) -> None:
        fields = request.fields
        if request.files:
            order = Order(read_roster(with_choices(request.files[0], fields)))
        else:
            order = Order(
                typed_rolls(fields),
                title=fields["title"],
                due=deadline_of(fields),
                form=fields["form"].strip(),
                zone=fields["zone"].strip() or None,
                past_due="keep" in fields,
            )
        if not order.roster:
            change_heading(homework, order)
            return
        progress, draft = self._renderers.whole.progress, self._store.draft
        set_homework(homework, order, self._bank(), progress)
        draft.note_latecomers(homework.assignment)
        self._store.draft = draft

    def _add(self, request: Request, homework: Homework) -> None:
        fields = request.fields
        uploads = [with_choices(upload, fields) for upload in request.files]
        if not uploads:
            name = phrase("pasted", number=len(homework.record.files) + 1)
            uploads = [Upload(name, fields["text"].encode(errors="replace"))]
        for other in self._all(request).values():
            if other.assignment.tag != homework.assignment.tag:
                homework.inherit(other)
        for number, upload in enumerate(uploads):
            with _asking_about(number, request) as answers:
                homework.add(
                    upload,
                    mode=next(iter(answers & {"add", "replace"}), ""),
                    dates=next(iter(answers & {"day-first", "month-first"}), ""),
                )

    def _decide(self, request: Request, homework: Homework) -> None:
        fields, topic = request.fields, cast(Topic, request.fields["topic"])
        if topic not in get_args(Topic):
            raise KeyError(topic)
        subject, item, reason = (fields.get(name, "") for name in ("subject", "item", "reason"))
        homework.enter(SOURCE, Entry(topic, subject, item, fields["value"], reason))
