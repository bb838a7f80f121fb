from pathlib import Path

import click

from garden_golf._cli.output import saved_golfer
from garden_golf._store.folder import data_folder
from garden_golf._store.transfer import LARGEST_EXPORT
from garden_golf._support.errors import ArgumentError
from garden_golf._support.textfile import name_of, read_limited
from garden_golf._support.writing import write_whole
from garden_golf._words.record import imported_in_words
from garden_golf._words.wording import counted


@click.group("progress")
def command() -> None:
    """Move your record between machines.

    \b
    Examples:
      garden-golf progress export record.jsonl
      garden-golf progress import record.jsonl
    """


@command.command("export")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite an existing file.")
def export_command(file: Path, force: bool) -> None:
    """Write your whole record to one file."""
    if file.exists():
        _check_replaceable(file, force)
    with saved_golfer() as golfer:
        data, recent = golfer.export_record(), golfer.record().recent
    holes = recent[-1].number if recent else 0
    write_whole(data, file, force)
    click.echo(f"Wrote your record, with {counted(holes, 'finished hole')}, to {name_of(file)}.")


def _check_replaceable(file: Path, force: bool) -> None:
    name = name_of(file)
    if not file.is_file():
        raise ArgumentError(f"{name} is not an ordinary file, so it is not replaced")
    if any(own.exists() and own.samefile(file) for own in data_folder().glob("progress*.sqlite3*")):
        raise ArgumentError(f"{name} is where your record is kept; give another name")
    if not force:
        raise ArgumentError(f"{name} exists; give --force to overwrite it, or another name")


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
def import_command(file: Path) -> None:
    """Merge an exported record into yours. Nothing of yours is lost."""
    data = read_limited(file, LARGEST_EXPORT, ArgumentError)
    with saved_golfer() as golfer:
        try:
            imported = golfer.import_record(data)
        except ArgumentError as error:
            raise ArgumentError(f"{name_of(file)}: {error}") from None
    if not golfer.saved:
        raise click.ClickException("the imported record could not be saved")
    click.echo(imported_in_words(imported))
