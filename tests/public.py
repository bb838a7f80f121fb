"""The public calls and flags, found from the public names. Run as a script, it lists them."""

import inspect

import click

import garden_golf as gg
from garden_golf import env
from garden_golf._cli import cli

# The other classes are results, which a program only reads.
BUILT = (
    "Card", "Course", "Golfer", "Hole", "Position", "Rules", "Study", "Terms",
    "GardenGolfEnv", "GardenGolfVectorEnv",
)  # fmt: skip


def calls():
    """Functions, methods, and the classes that programs call, by name."""
    found = {}
    for module in (gg, env):
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isfunction(value) or name in BUILT:
                found[name] = value
            for member in vars(value) if inspect.isclass(value) else ():
                method = getattr(value, member, None)
                if member[0] != "_" and (inspect.isfunction(method) or inspect.ismethod(method)):
                    found[f"{name}.{member}"] = method
    return found


def signatures():
    """With the order of the arguments, which of them go by name, and their defaults."""
    for name, call in calls().items():
        arguments = [
            each.replace(annotation=each.empty)
            for each in inspect.signature(call).parameters.values()
            if each.name != "self"
        ]
        yield f"{name}{inspect.Signature(arguments)}"


def commands(command=cli, name="garden-golf"):
    """A line for each argument and flag."""
    yield name
    for each in command.params:
        if isinstance(each, click.Argument):
            yield f"{name} {each.name.upper()}"
        else:
            value = "" if each.is_flag else " VALUE"
            yield from (f"{name} {flag}{value}" for flag in each.opts + each.secondary_opts)
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            yield from commands(command.get_command(context, inner), f"{name} {inner}")


def listing():
    return sorted([*signatures(), *commands()])


if __name__ == "__main__":
    print(*listing(), sep="\n")
