# Collected answers in archives: good ones, and ones that the teacher has to settle.
mkdir class
answers work/inner; echo hello >work/notes.txt; zip_up class/beside/work.zip work
(cd class/beside; touch a.xlsx b.pptx c.jpeg d.html Maze.java)
answers work; (cd work; cmake -E tar cJf ../class/xz.tar.xz -- *); rm -r work
answers class/versions/first; answers class/versions/second
answers work; zip_up plain.zip work
python3 - <<'END'
import shutil, zipfile

shutil.copy("plain.zip", "class/dropbox.zip")
with zipfile.ZipFile("class/dropbox.zip", "a") as archive:
    archive.writestr("/", "")

# Each changes one byte in both headers of a file: the flag for a password, and the method.
for name, local, central, value in ("password", 6, 8, 1), ("method", 8, 10, 6):
    with zipfile.ZipFile(f"class/{name}.zip", "w") as archive:
        archive.writestr("handout.txt", "(0,0) (1,0) (1,1) (2,1) (2,2) (1,2) (0,2) (0,3) (0,4)")
    data = bytearray(open(f"class/{name}.zip", "rb").read())
    data[local] = data[data.index(b"PK\1\2") + central] = value
    open(f"class/{name}.zip", "wb").write(data)
END
