import glob
import os
import shelve
import shutil
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace


def attempt(work, *arguments):
    try:
        work(*arguments)
    except OSError as error:
        print(type(error).__name__)


def show(top):
    for folder, folders, files in os.walk(top):
        folders.sort()
        print(folder, folders, sorted(files))


os.chdir(os.path.dirname(__file__) or ".")
Path("saves/old/deep").mkdir(parents=True)
Path("saves/old").mkdir(parents=True, exist_ok=True)
attempt(os.mkdir, "nowhere/inner")
attempt(os.chdir, "scores.txt")
attempt(open, "saves", "w")
print(shutil.copy("scores.txt", "saves"), shutil.copy2("scores.txt", "saves/old/copy.txt"))
attempt(shutil.copy, "scores.txt", "./scores.txt")
os.chdir("saves")
with open("note.txt", "w") as note:
    note.write("hi")
print(os.path.basename(os.getcwd()), Path("../saves/note.txt").read_text(), os.path.getsize("note.txt"))
os.chdir("..")
shutil.copytree("saves", "spare")
shutil.move("spare/old", "spare/new")
show("spare")
print(sorted(glob.glob("spare/**/*.txt", recursive=True)), sorted(map(str, Path("saves").rglob("*.txt"))))
attempt(os.rmdir, "saves/old")
os.rmdir("saves/old/deep")
attempt(os.listdir, "saves/old/deep")
shutil.rmtree("spare")
shutil.rmtree("parts")
os.mkdir("parts")
print(os.path.exists("spare"), os.listdir("parts"))
show("saves")

with shelve.open("saves/players") as players:
    players["ola"] = {"score": [3, 4]}
    players["jan"] = 1
with shelve.open("saves/players") as players:
    del players["jan"]
    print(dict(players))

Path("saves/extra.py").write_text("VALUE = 7\n")
Path("saves/colorsys.py").write_text("raise SystemExit('hidden')\n")
sys.path.append(os.path.join(os.path.dirname(os.path.abspath(__file__)), "saves"))
print(__import__("extra").VALUE, __import__("colorsys").rgb_to_hsv(0, 0, 0))

# Temporary names differ from run to run, so they are kept where variables are not compared.
made = SimpleNamespace()
with tempfile.TemporaryDirectory() as made.folder:
    Path(made.folder, "empty").touch()
    with tempfile.NamedTemporaryFile("w+", dir=made.folder, suffix=".txt") as named:
        named.write("kept for a moment")
        named.flush()
        print(Path(named.name).read_text(), len(os.listdir(made.folder)))
    made.descriptor, made.name = tempfile.mkstemp(dir=made.folder)
    with os.fdopen(made.descriptor, "w") as opened:
        opened.write("abc")
    made.descriptor = os.open(made.name, os.O_RDONLY)
    print(os.read(made.descriptor, 2), os.read(made.descriptor, 2), len(os.listdir(made.folder)))
    os.close(made.descriptor)
with tempfile.TemporaryFile() as nameless:
    nameless.write(b"gone")
    nameless.seek(0)
    print(nameless.read(), os.path.exists(made.folder))
