"""Prints the built-in lessons' headings and paragraphs as C++ that lupdate can read.

It must cut the text as ui/lessons/lesson.cpp does.
"""
import json
import re
from pathlib import Path

for lesson in sorted(Path("resources/lessons").glob("*.md")):
    prose = re.sub(r"```do\n.*?```|### Answer", "", lesson.read_text(encoding="utf-8"), flags=re.DOTALL)
    for block in re.split(r"\n{2,}", prose.strip()):
        print(f'QT_TRANSLATE_NOOP("Lessons", {json.dumps(re.sub("^#+ ", "", block), ensure_ascii=False)});')
