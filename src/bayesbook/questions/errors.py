"""What is wrong with a question's file, and where."""

from bayesbook.messages import RefusalError, say


class QuestionError(RefusalError):
    def __init__(self, file: str, line: int | None, key: str, /, **values: object) -> None:
        """`key` names an entry of `locale/questions.json`."""
        self.fault = say(key, **values)
        super().__init__("at_line" if line else "in_file", file=file, line=line, fault=self.fault)
