import pytest

from tests.exports.reading import FORMATS, Text, read
from tests.test_squad_command import squad


@pytest.mark.parametrize("extension", FORMATS)
def test_export_writes_rehearsed_homework_with_no_database(tmp_path, extension):
    path = tmp_path / "新建文件夹" / f"作业.{extension}"
    assert squad("export", "M2", "--format", extension, "--output", path)[0] == 0
    assert "5/5 通过（演练）" in Text(read(path.read_bytes(), extension))


def test_export_takes_a_language_and_adds_the_steps(tmp_path):
    path = tmp_path / "homework.md"
    squad("export", "M1", "--format", "md", "--output", path, "--language", "en", "--steps")
    assert "## The steps of each run" in path.read_text("utf-8")


@pytest.mark.parametrize("content", ["{", "title: 没有主控"])
def test_a_bad_squad_exits_2_and_writes_nothing(tmp_path, content):
    (source := tmp_path / "squad.yaml").write_text(content, "utf-8")
    assert squad("export", source, "--format", "md", "--output", tmp_path / "out.md")[0] == 2
    assert list(tmp_path.iterdir()) == [source]


def test_an_output_that_cannot_be_written_exits_2(tmp_path):
    code, message = squad("export", "M3", "--format", "md", "--output", tmp_path)
    assert (code, message.startswith("无法写入")) == (2, True)


def test_an_unknown_format_exits_2(site):
    assert site.run("squad", "export", "M3", "--format", "rtf", "--output", "x").returncode == 2
