from building.reference import FOLDER, names, text_of

for name in names():
    (FOLDER / f"{name}.md").write_text(text_of(name), encoding="utf-8", newline="\n")
